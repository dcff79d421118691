/** Every threshold on a cosine, and the fitted grounds, are calibrated on this model. */
export const MINI_LM = { name: 'Xenova/all-MiniLM-L6-v2', revision: '751bff37182d3f1213fa05d7196b954e230abad9' };

/** By their paths on the model hub. */
export const ENCODER_FILES = {
  weights: {
    path: 'onnx/model_quantized.onnx',
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
  tokenizer: { path: 'tokenizer.json', sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0' },
};
export type EncoderFile = keyof typeof ENCODER_FILES;
export type EncoderFiles = Record<EncoderFile, Uint8Array>;
