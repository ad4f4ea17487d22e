// Whether a link is of any use on another computer.

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;

/** Whether an address leads each computer to itself. @param {string} url */
export const isLoopback = (url) => LOOPBACK.test(new URL(url).hostname);
