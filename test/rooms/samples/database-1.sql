CREATE TABLE room_migrations (number integer primary key);
CREATE TABLE rooms (
      id text primary key,
      invite text not null,
      heading text not null,
      clock integer,
      maker text not null,
      made bigint not null,
      version integer not null,
      state text not null,
      due bigint,
      touched bigint not null
    );
CREATE INDEX rooms_by_maker on rooms (maker, made);
CREATE INDEX rooms_by_due on rooms (due) where due is not null;
CREATE TABLE room_moves (
      room text not null references rooms on delete cascade,
      number integer not null,
      seat integer,
      move text not null,
      chance text not null,
      request text,
      primary key (room, number)
    );
insert into room_migrations values (1);
insert into rooms values ('af83cedfba3d22cc4bb1ed040f8730cc', '1cd678df621a3e916ce199871855fcee', 'Game: jungle
Format: 1
Options: cards=1, fightRounds=2, startingPoo=4
', null, '12ca17b49af2289436f303e0166030a2', 1798278049329, 8, '{"seats":[{"name":"Ana","bot":null,"key":"375c268d3cc792e28327f7d33680bebe","taken":true,"wantsRematch":false},{"name":"Zoë O''Neil","bot":null,"key":"33c649eb6e8af2af6fe76304ed49cb9e","taken":true,"wantsRematch":false}],"edition":0,"round":0,"first":0,"next":7,"begun":true,"deadline":null}', null, 1798278049421);
insert into rooms values ('79b9d57b5486c2d04b8e24bb07a94ef9', '798ae593ff037ce39e5945f457d484d8', 'Game: barrel
Format: 1
Options: lastWeek=2
', null, '12ca17b49af2289436f303e0166030a2', 1798278050964, 8, '{"seats":[{"name":"","bot":null,"key":"036b9c1ad8604aa35eb75224d361ceb0","taken":true,"wantsRematch":false},{"name":"","bot":"easy","key":null,"taken":false,"wantsRematch":false},{"name":"","bot":null,"key":"390c0978949f5c7ebf0870091bf3bb25","taken":true,"wantsRematch":false}],"edition":0,"round":0,"first":0,"next":7,"begun":true,"deadline":null}', null, 1798278051307);
insert into rooms values ('865428f012324798c5e5e05619f263c7', '24d4e9ac4cec00f022f2fabe5d70f8cc', 'Game: battle
Format: 1
Options: map=W. . .E/W.B.E/W. . .E, rounds=1, armies.militia=1
Options: armies.knight=1, armies.storm=0, armies.mage=0
', null, '12ca17b49af2289436f303e0166030a2', 1798278052853, 13, '{"seats":[{"name":"","bot":null,"key":"a4aa1382526ed367ac8d30297f6c0048","taken":true,"wantsRematch":false},{"name":"","bot":null,"key":"2c5d40c5fd5cb52fe8fef0c9e9e7eeb1","taken":true,"wantsRematch":false}],"edition":1,"round":1,"first":2,"next":11,"begun":true,"deadline":null}', null, 1798278053032);
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 0, null, '', 'roll 3; roll 6; roll 5; roll 6', null);
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 1, 1, 'start b4', '', '00IbJKizRWR6hCMM');
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 2, 0, 'start c2', 'card 33', 'NjQuVydYPFE6FBWj');
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 3, 1, 'rotate 90', '', '7tLPgYJIO282O53H');
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 4, 1, 'go a4', '', 'dfCN7O76PDju90fI');
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 5, 1, 'done', '', 'pgzprSjn8abX5hQ1');
insert into room_moves values ('af83cedfba3d22cc4bb1ed040f8730cc', 6, 0, 'go c1', '', 'b5z7ui5sXjHgGMYu');
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 0, null, '', 'next P3', null);
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 1, 2, 'done', 'next P2', 'Y9OtNyf9CiZ5QtIK');
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 2, 1, 'buy', '', null);
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 3, 1, 'add 1', '', null);
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 4, 1, 'add 1', '', null);
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 5, 1, 'add 1', '', null);
insert into room_moves values ('79b9d57b5486c2d04b8e24bb07a94ef9', 6, 1, 'done', 'next P1', null);
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 2, null, '', '', null);
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 3, 0, 'done', '', 'wEmWi5Zupr0PBSTh');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 4, 1, 'done', '', 'mdCL56c23PFcjffo');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 5, 1, 'throw scissors', '', 'iqL0F2glOFOwpohU');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 6, 0, 'throw scissors', '', 'K8kUh4ZrvESvyA4M');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 7, 0, 'throw paper', '', 'FspveVDrWZmo2MOo');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 8, 1, 'throw paper', '', 'QKqaubdBGmBY0uik');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 9, 1, 'throw rock', '', 'I5cQOxScJm0jyzDo');
insert into room_moves values ('865428f012324798c5e5e05619f263c7', 10, 0, 'throw rock', '', '7shMkqPif9TRFwq3');
