import { css } from 'lit';

export const postStyles = css``;
