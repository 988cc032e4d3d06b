package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// Every file in an archive has this date, so the same source gives the same bytes.
var archiveDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// member is a file of an archive.
type member struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// membersOf puts a folder's files under top. The program is named because a build on Windows
// has no executable bit to go by.
func membersOf(folder fs.FS, top, program string) (members []member, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		m := member{name: path.Join(top, name), mode: 0o644}
		if name == program {
			m.mode = 0o755
		}
		m.content, err = fs.ReadFile(folder, name)
		members = append(members, m)
		return err
	})
	return members, err
}

func zipOf(members []member) ([]byte, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: archiveDate}
		header.SetMode(m.mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(m.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}

func gzippedTarOf(members []member) ([]byte, error) {
	var file bytes.Buffer
	gzipped := gzip.NewWriter(&file)
	archive := tar.NewWriter(gzipped)
	for _, m := range members {
		err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: archiveDate})
		if err == nil {
			_, err = archive.Write(m.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), gzipped.Close())
	return file.Bytes(), err
}
