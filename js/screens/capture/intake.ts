/** Pictures that are pasted, dropped or picked. */
import { chooseFile, LARGEST_MB, readFile } from "../../ui/files";
import type { Shell } from "../../ui/shell";

type Take = (data: ArrayBuffer) => void;

const SHRUNK_SIDE = 3000;

export function pickPicture(shell: Shell, take: Take): void {
  chooseFile((file) => readPicture(shell, file, take), "image/*");
}

/** Take pictures from anywhere on the widget, before whatever takes other files and pasted text. */
export function acceptPictures(shell: Shell, take: Take): void {
  const offer = (event: Event, carried: DataTransfer | null) => {
    const picture = [...(carried?.files ?? [])].find((file) => file.type.startsWith("image/"));
    if (!picture || shell.dialogs) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    shell.root.removeAttribute("data-dropping");
    readPicture(shell, picture, take);
  };
  const options = { capture: true, signal: shell.signal };
  shell.root.addEventListener("drop", (event) => offer(event, event.dataTransfer), options);
  shell.root.addEventListener(
    "paste",
    (event) => {
      // A word processor copies a picture of the text along with the text.
      if (!event.clipboardData?.types.includes("text/rtf")) offer(event, event.clipboardData);
    },
    options,
  );
}

async function readPicture(shell: Shell, file: File | undefined, take: Take): Promise<void> {
  const large = file && file.size > LARGEST_MB * 1e6;
  await readFile(shell, large ? await shrunk(file).catch(() => file) : file, take);
}

/** A photo too large for one message, as an upright JPEG that is not. */
async function shrunk(file: File): Promise<File> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, SHRUNK_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], file.name);
}
