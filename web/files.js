// Gives Go's os package the site's assets to read, so that os.DirFS("assets") works as on
// a desktop. Names and sizes are known beforehand; a file is fetched when it is opened.

function serveFiles(site) {
  const sizes = new Map(Object.entries(site.files));
  const folders = new Map([["", new Set()]]);
  for (const name of sizes.keys()) {
    name.split("/").reduce((folder, part) => {
      folders.set(folder, (folders.get(folder) ?? new Set()).add(part));
      return folder ? `${folder}/${part}` : part;
    }, "");
  }

  const failure = (code) => Object.assign(new Error(code), { code });
  const find = (path) => {
    const name = path.split("/").filter((part) => part && part !== ".").join("/");
    if (!sizes.has(name) && !folders.has(name)) throw failure("ENOENT");
    return name;
  };
  const describe = (name) => ({
    dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0, atimeMs: 0, mtimeMs: 0, ctimeMs: 0,
    mode: folders.has(name) ? 0o40555 : 0o100444,
    size: sizes.get(name) ?? 0,
    isDirectory: () => folders.has(name),
  });
  const fetchFile = async (name) => {
    const address = `${name.split("/").map(encodeURIComponent).join("/")}?v=${site.version}`;
    try {
      const response = await fetch(new URL(address, site.base));
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      throw failure(response.status === 404 ? "ENOENT" : "EIO");
    } catch (error) {
      throw error.code === "ENOENT" ? error : failure("EIO"); // Go knows only these codes
    }
  };

  const opened = new Map();
  let lastFd = 2;
  const file = (fd) => {
    if (!opened.has(fd)) throw failure("EBADF");
    return opened.get(fd);
  };
  const calls = {
    stat: (path) => describe(find(path)),
    lstat: (path) => describe(find(path)),
    fstat: (fd) => describe(file(fd).name),
    readdir: (path) => [...folders.get(find(path))],
    close: (fd) => opened.delete(fd),
    async open(path, flags) {
      if (flags !== 0) throw failure("EROFS");
      const name = find(path);
      const bytes = folders.has(name) ? null : await fetchFile(name);
      opened.set(++lastFd, { name, bytes, at: 0 });
      return lastFd;
    },
    read(fd, buffer, offset, length, position) {
      const f = file(fd), from = position ?? f.at;
      if (!f.bytes) throw failure("EISDIR");
      const part = f.bytes.subarray(from, from + length);
      buffer.set(part, offset);
      if (position == null) f.at += part.length;
      return part.length;
    },
  };
  fs.constants.O_DIRECTORY = 0; // the flags for writing stay -1
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...args) => {
      const done = args.pop();
      (async () => call(...args))().then((result) => done(null, result), done);
    };
  }
}
