export const base64Of = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').slice(1).at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
