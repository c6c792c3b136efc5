export type { RoomSettings } from '../shared/protocol.js';
export { joinRoom, type RoomChair } from './chair.js';
export { createRoom, type Room } from './create-room.js';
