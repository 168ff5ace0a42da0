// The two functions that a code needs and a browser lacks.

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return Uint8Array.from([24, 16, 8, 0], (shift) => ~sum >>> shift);
}

const RATE = 168; // bytes

/** @type {(lane: bigint, by: number) => bigint} */
const rotated = (lane, by) => BigInt.asUintN(64, (lane << BigInt(by % 64)) | (lane >> BigInt(64 - (by % 64))));

/**
 * Keccak-f[1600], as in FIPS 202.
 * @param {bigint[]} lanes
 */
function permute(lanes) {
  for (let round = 0, bits = 1; round < 24; round++) {
    const sums = [0, 1, 2, 3, 4].map((x) => lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20]);
    const mixed = lanes.map((lane, at) => lane ^ sums[(at + 4) % 5] ^ rotated(sums[(at + 1) % 5], 1));
    const moved = [...mixed];
    for (let step = 1, [x, y] = [1, 0]; step <= 24; step++) {
      const lane = rotated(mixed[x + 5 * y], (step * (step + 1)) / 2);
      [x, y] = [y, (2 * x + 3 * y) % 5];
      moved[x + 5 * y] = lane;
    }
    moved.forEach((lane, at) => {
      const row = at - (at % 5);
      lanes[at] = lane ^ (~moved[row + ((at + 1) % 5)] & moved[row + ((at + 2) % 5)]);
    });
    for (let place = 0; place < 7; place++) {
      lanes[0] ^= BigInt(bits & 1) << BigInt(2 ** place - 1);
      bits = ((bits << 1) ^ (bits & 0x80 ? 0x71 : 0)) & 0xff;
    }
  }
}

/**
 * @param {Uint8Array} seed  shorter than one block
 * @param {number} length
 */
export function shake128(seed, length) {
  const lanes = Array(25).fill(0n);
  [...seed, 0x1f, ...Array(RATE - seed.length - 2).fill(0), 0x80].forEach((byte, at) => {
    lanes[at >> 3] |= BigInt(byte) << BigInt(8 * (at % 8));
  });
  return Uint8Array.from({ length }, (_, at) => {
    if (at % RATE === 0) permute(lanes);
    return Number((lanes[(at % RATE) >> 3] >> BigInt(8 * (at % 8))) & 0xffn);
  });
}
