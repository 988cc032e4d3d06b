// Command site lays the manual out as a book for mdBook, in dist/book. "make site" then adds the
// gallery's web build, and has mdBook make the static site.
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	if err := run(".."); err != nil {
		log.Fatal(err)
	}
}

func run(root string) error {
	files, err := layOut(os.DirFS(root))
	if err != nil {
		return err
	}
	folder := filepath.Join(root, "dist", "book")
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(root, "dev", "site", "template"))); err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(folder, "src"), files)
}
