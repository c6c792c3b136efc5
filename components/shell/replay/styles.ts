import { css } from 'lit';

export const replayStyles = css``;
