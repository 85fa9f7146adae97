// Takes a lesson in Firefox, and prints what the learner saw. Arguments: Firefox's path, the site.

import puppeteer from "puppeteer-core";

const [executablePath, site] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  const page = await browser.newPage();
  const seen = { errors: [] };
  page.on("pageerror", (error) => seen.errors.push(error.message));
  const click = (within, words) => page.locator(`${within} ::-p-text(${words})`).click();
  const video = (expression) => page.evaluate(`document.querySelector("video").${expression}`);
  const loaded = () => page.waitForFunction("video.readyState > 0 && !video.seeking");
  const text = async (selector) => {
    const element = await page.waitForSelector(selector, { visible: true });
    return element.evaluate(({ innerText }) => innerText.trim().replace(/\s+/g, " "));
  };

  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site);
  await loaded();
  await click("#transcript", "What is the loss now");
  await page.keyboard.press(" ");
  seen.prompt = await text("#prompt");
  await loaded();
  seen.stop = [await video("currentTime"), await video("paused"), await video("videoWidth")];
  await page.keyboard.type("0,64\n");
  seen.feedback = await text("#feedback");

  await click("#outline", "Why did w rise");
  await click("#card", "By chance");
  await click("#card", "Check");
  await click("#card", "Try again");
  await click("#card", "Negative slope");
  await click("#card", "Check");
  await click("#outline", "Recap");
  await page.keyboard.type("LL");
  seen.ending = await text(".ending");

  await page.keyboard.type("/shop estimates\n");
  await loaded();
  await page.reload();
  await loaded();
  seen.resumed = [await text("h1"), await video("currentTime"), await text("#standing")];
  console.log(JSON.stringify(seen));
} finally {
  await browser.close();
}
