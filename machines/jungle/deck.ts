/**
 * The project's cards. Records name a card by its number, so these are part of the format: never change one.
 * They take turns as groves, a path and a clearing. Tools and allies lie away from the food, so that a monkey
 * who moves later has something to go for.
 */

/** Cards side by side, as they would lie on a table. */
function sheet(text: string): string[] {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  return rows[0]!.map((_, column) => rows.map((row) => row[column]).join('/'));
}

export const STARTER = '....../..TT../.T..T./.T..T./..TT../......';

export const DECK: readonly string[] = [
  // 1 to 10
  `
  .TB...  .JJ...  ..TTTS  .TBJJ.  ..T...  ..TTTT  BTJ...  ...TH.  TT..BT  TT....
  .S....  ..T..N  .J..BT  .T....  .TTLT.  .JJ.TB  STJ...  .NTT..  ST...T  ......
  .T.TT.  TBT.ST  .J....  ......  ..S.JT  .....T  ......  JJ....  .L...T  ...TTW
  ..TTT.  ......  .W....  BS.TT.  ..TTJT  Q.....  ..MT..  ......  .....T  ..SCJ.
  .TTTTR  TT...T  TT....  TT.TC.  .....T  TT....  .TTT..  TS..N.  ..JXTT  TTTTJ.
  .JJ...  ...HTT  TTTT..  ...T..  D...WT  STN...  TTT.R.  TTTTTT  ..J.TT  BT....`,
  // 11 to 20
  `
  B.....  TTS...  .....T  ...T.B  TTT..R  ....TH  ......  TJJTBT  .BTTTW  T.....
  T..TT.  BT....  .....B  ..QT.T  TT.XJJ  .WTTST  ...JJ.  TC..TT  .TTTT.  TNTT..
  S..T..  ......  W...TT  .....T  T.....  ..TTT.  ..MT..  S....T  JJ....  S..T..
  TR....  T....D  TT..TJ  .J...T  T.....  ..T...  TTTT..  T....T  ......  ...TN.
  TJJTN.  TT..JT  TS.LTJ  .J.B.T  T...TT  ..JJ..  N.....  L.....  ..T..S  TT.JJ.
  ..TT..  TT..JT  TT....  ..TS.T  ..NSTB  ...TB.  STTTBT  ......  ..T.BT  TQ.T..`,
  // 21 to 30
  `
  D...R.  .LTTTT  ....N.  TM...W  ......  ......  .D.TTT  .....T  .TTTT.  T.....
  TT....  ..TTTS  J..TST  .T..TS  QTJJTT  NTTJN.  ..J.TT  ....TT  ..B...  TTN...
  T..JJT  ....BT  J.H..T  .....T  ....TT  .TTJTT  ..J..B  ....TB  T...TT  ...JJ.
  T....T  XJTT..  ......  T....T  .TS..L  ...TTT  .....T  ..STTT  .TS.JJ  .....B
  ....TT  .JW...  ...TTT  TT....  .BT...  ...R..  TB....  C.T.J.  .TTTL.  .T..TT
  ..BTST  ......  TT..TB  BTJJ..  .TT...  TTST..  STT...  T.W.J.  .X....  WTSTTT`,
  // 31 to 39
  `
  .....B  .TTSTT  .TC...  X.T...  .JTT.W  JJ..R.  .TMTTT  TS.TTT  TTTTTB
  .....S  .T..L.  .T....  .TTQ..  .JBT.T  N.....  .TTST.  ....W.  TS...T
  R.....  ......  ..J...  .J....  ..T..T  T....T  ....L.  TT.TTT  N.....
  ..TTJJ  TMT.J.  B.J..N  .J....  ....TT  T....T  B...JJ  BTJJ..  ...JJ.
  ..TTTT  TTT.J.  TS...T  B...TT  .....S  TTD..T  T.....  ....X.  ....T.
  ..TTHT  ..W...  TTT.TT  TTS.BT  ...TLT  TSTT.T  ......  ......  ....B.`,
].flatMap(sheet);
