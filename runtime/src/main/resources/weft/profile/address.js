// The part of the address after "#" names the frame on show, so that a link leads to it.

const WHOLE = "#all";

/** Browsers refuse changes of the address that come as fast as a held key repeats. */
const SETTLE_MILLIS = 100;

let pendingAddress;

/** Returns `{ frame }`, or `{ note }` if the capture lacks what the address names, or neither. */
export function readAddress({ frames, whole }) {
  clearTimeout(pendingAddress);
  if (location.hash === WHOLE) return { frame: whole };
  if (!location.hash) return {};
  const number = /^#frame=(\d+)$/.exec(location.hash)?.[1];
  const frame = frames.find((known) => known.number === Number(number));
  if (frame) return { frame };
  const lack = number
    ? `This capture has no frame ${number}.`
    : `The address ends in ${location.hash}, which names no frame.`;
  if (frames.length === 0) return { note: lack };
  const numbers = frames.map((known) => known.number).sort((a, b) => a - b);
  return {
    note: `${lack} Its first frame is ${numbers[0]} and its last is ${numbers.at(-1)}. The median frame is shown instead.`,
  };
}

export function writeAddress(frame) {
  clearTimeout(pendingAddress);
  const hash = frame.threads ? `#frame=${frame.number}` : WHOLE;
  pendingAddress = setTimeout(() => history.replaceState(null, "", hash), SETTLE_MILLIS);
}
