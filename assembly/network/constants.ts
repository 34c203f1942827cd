/** The outputs that one pass over the inputs computes. */
export const PANEL = 16;
export const LIMIT: f32 = 32767;

/** V8 rebuilds a vector constant at every use, which costs more than a load. */
const CONSTANTS = memory.data<f32>([4.97, -4.97, 135135, 17325, 378, 62370, 3150, 28, 0.5, LIMIT, 12582912, 1]);

@inline
export function constant(index: i32): v128 {
  return v128.load32_splat(CONSTANTS + (index << 2));
}
