// What the server declares in front of the worker's script.

declare const RELEASE: string;
declare const FILES: string[];
