/** A matrix of 8-bit integers with one scale a row. */
export interface QuantizedRows {
  values: Int8Array;
  scales: Float32Array;
}

/** Rounds each row to the integers from `-levels` to `levels`. Fewer levels compress better. */
export function quantizeRows(matrix: Float32Array, width: number, levels = 127): QuantizedRows {
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(matrix.length / width);
  for (let row = 0; row < scales.length; row++) {
    const start = row * width;
    let largest = 0;
    for (let i = start; i < start + width; i++) largest = Math.max(largest, Math.abs(matrix[i]));
    if (largest === 0) continue;
    scales[row] = largest / levels;
    for (let i = start; i < start + width; i++) values[i] = Math.round(matrix[i] / scales[row]);
  }
  return { values, scales };
}

export function dequantizeRows({ values, scales }: QuantizedRows): Float32Array {
  const width = values.length / scales.length;
  const matrix = new Float32Array(values.length);
  for (let i = 0; i < matrix.length; i++) matrix[i] = values[i] * scales[Math.floor(i / width)];
  return matrix;
}
