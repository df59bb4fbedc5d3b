// Takes a photo or picks a file, and hands it to the server once. Only this tab keeps it, to send it again.
const LONGEST_SIDE = 3200;

async function smaller(file) {
  if (!file.type.startsWith("image/") || file.size < 2e6) return file;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file; // most browsers cannot open HEIC, and the server can
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(image.width * scale),
    height: Math.round(image.height * scale),
  });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.92))) ?? file;
}

function encoded(blob) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.readAsDataURL(blob);
  });
}

export default function ({ data, parentElement, setTriggerValue }) {
  const again = parentElement.querySelector("button");
  for (const [name, label] of Object.entries(data.labels)) parentElement.querySelector(`.${name}`).textContent = label;
  again.hidden = !(window.subgoalPicture && data.may_repeat);
  again.onclick = () => setTriggerValue("picture", window.subgoalPicture);
  for (const input of parentElement.querySelectorAll("input")) {
    input.onchange = async () => {
      const file = input.files[0];
      if (!file) return;
      const content = file.size > data.limit ? null : await encoded(await smaller(file));
      input.value = ""; // so that the same file can be picked again
      window.subgoalPicture = { name: file.name, content };
      setTriggerValue("picture", window.subgoalPicture);
    };
  }
}
