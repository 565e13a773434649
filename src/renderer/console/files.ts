import { refuse, type Result } from '../../engine/result.ts';
import { host, take } from './host.ts';
import { place } from './place.svelte.ts';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';
const MAX_PICTURE_BYTES = 25 * 2 ** 20;
const LONGEST_SIDE = 2560;

/** Turns a photo upright and scales it down. Drawing it again also leaves out where it was taken. */
async function scaledDown(file: File): Promise<string> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width!, height!);
  Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' }).drawImage(bitmap, 0, 0, width!, height!);
  bitmap.close();
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
  return (await blob.bytes()).toBase64();
}

async function addPicture(file: File): Promise<Result<{ hash: string }>> {
  if (file.size > MAX_PICTURE_BYTES) return refuse(`“${file.name}” is larger than the limit of 25 MB for a picture.`);
  const base64 = await scaledDown(file).catch(() => undefined);
  return base64 ? host.call('addPicture', { base64 }) : refuse(`“${file.name}” is not a PNG, JPEG or WebP picture.`);
}

/** A file that was picked, dropped or pasted: a campaign, an export or a picture. */
export async function receiveFile(file: File): Promise<void> {
  if (!host.frame?.campaign || /\.(faelight|json)$/i.test(file.name)) {
    if ((await take(file)).ok) place.go('play');
    return;
  }
  const added = await addPicture(file);
  if (!added.ok) return place.say(added.reason, true);
  place.toast = null;
  place.picture = added.hash;
  place.open('pictures');
}
