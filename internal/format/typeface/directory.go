package typeface

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
)

const (
	maxFonts         = 256       // in a collection
	maxUnpackedBytes = 256 << 20 // of a WOFF file's tables
)

var errCutShort = errors.New("the file is cut short")

// Describe returns the family and style of each font in a file, reading little else of it.
// A damaged file has none.
func Describe(file *io.SectionReader) (all []font.Description) {
	defer func() { _ = recover() }()
	loaders, _ := openFonts(file)
	for _, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		all = append(all, description)
	}
	return all
}

// openFonts first makes sure that every table lies in the file. The library would allocate
// whatever length is claimed, and pass over a table that it then could not read.
func openFonts(file *io.SectionReader) ([]*ot.Loader, error) {
	d := directory{file: file}
	if err := d.check(); err != nil {
		return nil, err
	}
	return ot.NewLoaders(file)
}

// directory reads the lists of tables in a font file.
type directory struct {
	file     *io.SectionReader
	unpacked int64
}

func (d *directory) read(at, length int64) ([]byte, error) {
	data := make([]byte, length)
	if n, _ := d.file.ReadAt(data, at); n < len(data) {
		return nil, errCutShort
	}
	return data, nil
}

func number(data []byte) int64 { return int64(binary.BigEndian.Uint32(data)) }

func (d *directory) check() error {
	head, err := d.read(0, 12)
	if err != nil || string(head[:4]) != "ttcf" {
		return d.checkFont(0)
	}
	count := number(head[8:])
	if count > maxFonts {
		return fmt.Errorf("the collection claims %d fonts", count)
	}
	starts, err := d.read(12, 4*count)
	for ; err == nil && len(starts) > 0; starts = starts[4:] {
		err = d.checkFont(number(starts))
	}
	return err
}

func (d *directory) checkFont(at int64) error {
	head, err := d.read(at, 16)
	if err != nil {
		return err
	}
	switch string(head[:4]) {
	case "wOFF":
		return d.checkTables(at+44, number(head[12:])>>16, true)
	case "OTTO", "true", "typ1", "\x00\x01\x00\x00":
		return d.checkTables(at+12, number(head[4:])>>16, false)
	}
	return errors.New("its format is unknown")
}

func (d *directory) checkTables(at, count int64, packed bool) error {
	each := int64(16)
	if packed {
		each = 20
	}
	records, err := d.read(at, count*each)
	for ; len(records) > 0; records = records[each:] {
		offset, length := number(records[8:]), number(records[12:])
		if packed {
			offset, length, d.unpacked = number(records[4:]), offset, d.unpacked+length
		}
		if offset+length > d.file.Size() {
			return errCutShort
		}
	}
	if d.unpacked > maxUnpackedBytes {
		return fmt.Errorf("its tables claim more than %d MiB", maxUnpackedBytes>>20)
	}
	return err
}
