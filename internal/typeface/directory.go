package typeface

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	maxFonts         = 256       // in a collection
	maxUnpackedBytes = 256 << 20 // of a WOFF file's tables
)

var errCutShort = errors.New("the file is cut short")

// directory reads the lists of tables in a font file. Past its end it reads the greatest
// number, which fails every check.
type directory []byte

func (d directory) number(at uint64) uint64 {
	if at+4 > uint64(len(d)) {
		return 1<<32 - 1
	}
	return uint64(binary.BigEndian.Uint32(d[at:]))
}

// check makes sure that every table lies in the file. The library would allocate whatever
// length is claimed, and pass over a table that it then could not read.
func (d directory) check() error {
	switch string(d[:4]) {
	case "wOFF":
		return d.checkTables(44, d.number(12)>>16, true)
	case "ttcf":
		count := d.number(8)
		if count > maxFonts {
			return fmt.Errorf("the collection claims %d fonts", count)
		}
		for i := range count {
			if err := d.checkFont(d.number(12 + 4*i)); err != nil {
				return err
			}
		}
		return nil
	}
	return d.checkFont(0)
}

func (d directory) checkFont(at uint64) error { return d.checkTables(at+12, d.number(at+4)>>16, false) }

func (d directory) checkTables(at, count uint64, packed bool) error {
	var unpacked uint64
	for range count {
		offset, length := d.number(at+8), d.number(at+12)
		if packed {
			offset, length, unpacked = d.number(at+4), offset, unpacked+length
			at += 4
		}
		if at += 16; offset+length > uint64(len(d)) {
			return errCutShort
		}
	}
	if unpacked > maxUnpackedBytes {
		return fmt.Errorf("its tables claim more than %d MiB", maxUnpackedBytes>>20)
	}
	return nil
}
