// Makes up for what Ebitengine misses about dropped files.

// guardDrops keeps from Ebitengine a file that is not on the disk, such as a picture out of another
// page, as it panics on one. Package window listens on the document too, so it still gets the file.
function guardDrops() {
  document.addEventListener("drop", (event) => {
    const offDisk = (item) => item.kind === "file" && !item.webkitGetAsEntry();
    if (event.target instanceof HTMLCanvasElement && Array.from(event.dataTransfer?.items ?? []).some(offDisk)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
}
