package plist

import (
	"encoding/binary"
	"errors"
	"math"
	"unicode/utf16"
)

var errCorrupt = errors.New("the binary property list is cut short or corrupt; export it again")

// binaryParser reads objects that refer to each other by their place in a table of
// offsets, which a trailer at the end of the file locates.
type binaryParser struct {
	objects    []byte // the file up to the table
	table      []byte
	offsetSize int
	refSize    int
	budget
}

func parseBinary(data []byte) (Value, error) {
	const headerSize, trailerSize = 8, 32
	if len(data) < headerSize+trailerSize {
		return Value{}, errCorrupt
	}
	body, trailer := data[:len(data)-trailerSize], data[len(data)-trailerSize:]
	offsetSize, refSize, tableAt := int(trailer[6]), int(trailer[7]), unsigned(trailer[24:])
	if offsetSize < 1 || offsetSize > 8 || refSize < 1 || refSize > 8 || tableAt > uint64(len(body)) {
		return Value{}, errCorrupt
	}
	p := binaryParser{objects: body[:tableAt], table: body[tableAt:], offsetSize: offsetSize, refSize: refSize}
	return p.object(unsigned(trailer[16:24]), 0)
}

func unsigned(bigEndian []byte) (n uint64) {
	for _, b := range bigEndian {
		n = n<<8 | uint64(b)
	}
	return n
}

// object reads one object. Its first byte has the type in the high half, and a size in
// the low half.
func (p *binaryParser) object(ref uint64, depth int) (Value, error) {
	if ref >= uint64(len(p.table)/p.offsetSize) {
		return Value{}, errCorrupt
	}
	at := unsigned(p.table[int(ref)*p.offsetSize:][:p.offsetSize])
	if at >= uint64(len(p.objects)) {
		return Value{}, errCorrupt
	}
	marker, rest := p.objects[at], p.objects[at+1:]
	typ, size := marker>>4, int(marker&0xF)

	var unit int
	switch typ {
	case 0x0, 0x1, 0x2, 0x3, 0x8:
		if err := p.spend(depth, 0); err != nil {
			return Value{}, err
		}
		return scalar(typ, size, rest)
	case 0x4, 0x5:
		unit = 1
	case 0x6:
		unit = 2
	case 0xA:
		unit = p.refSize
	case 0xD:
		unit = 2 * p.refSize
	default:
		return Value{}, errCorrupt
	}
	content, ok := counted(size, unit, rest)
	if !ok {
		return Value{}, errCorrupt
	}
	if err := p.spend(depth, len(content)); err != nil {
		return Value{}, err
	}
	switch typ {
	case 0x4:
		return Value{Type: Data, Text: string(content)}, nil
	case 0x5:
		return Value{Type: String, Text: string(content)}, nil
	case 0x6:
		return Value{Type: String, Text: fromUTF16(content)}, nil
	case 0xA:
		items, err := p.list(content, depth)
		return Value{Type: Array, Items: items}, err
	}
	return p.dict(content, depth)
}

func scalar(typ byte, size int, rest []byte) (Value, error) {
	length := 1 << size
	if typ == 0x8 {
		length = size + 1
	}
	switch {
	case typ == 0x0 && (size == 8 || size == 9):
		return Value{Type: Bool, Number: float64(size - 8)}, nil
	case typ == 0x0:
		return Value{}, nil
	case length > len(rest) || length > 16:
		return Value{}, errCorrupt
	}
	bits := unsigned(rest[:length])
	switch {
	case typ == 0x1 && length == 16 && rest[0] == 0:
		return Value{Type: Number, Number: float64(bits)}, nil
	case typ == 0x1 || typ == 0x8:
		return Value{Type: Number, Number: float64(int64(bits))}, nil
	case length == 4:
		return Value{Type: Number, Number: float64(math.Float32frombits(uint32(bits)))}, nil
	case length == 8:
		return Value{Type: Number, Number: math.Float64frombits(bits)}, nil
	}
	return Value{}, errCorrupt
}

// counted returns an object's content. A size of 15 means that an integer with the
// real count comes first.
func counted(size, unit int, rest []byte) (content []byte, ok bool) {
	count := uint64(size)
	if size == 0xF {
		if len(rest) == 0 || rest[0] < 0x10 || rest[0] > 0x13 {
			return nil, false
		}
		end := 1 + 1<<(rest[0]&0xF)
		if end > len(rest) {
			return nil, false
		}
		count, rest = unsigned(rest[1:end]), rest[end:]
	}
	if count > uint64(len(rest)/unit) {
		return nil, false
	}
	return rest[:int(count)*unit], true
}

func fromUTF16(content []byte) string {
	units := make([]uint16, len(content)/2)
	for i := range units {
		units[i] = binary.BigEndian.Uint16(content[2*i:])
	}
	return string(utf16.Decode(units))
}

func (p *binaryParser) list(refs []byte, depth int) ([]Value, error) {
	var items []Value
	for ; len(refs) > 0; refs = refs[p.refSize:] {
		item, err := p.object(unsigned(refs[:p.refSize]), depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

// dict reads references to all the keys, then to all the values.
func (p *binaryParser) dict(refs []byte, depth int) (Value, error) {
	keys, err := p.list(refs[:len(refs)/2], depth)
	if err != nil {
		return Value{}, err
	}
	v := Value{Type: Dict}
	for _, key := range keys {
		if key.Type != String {
			return Value{}, errCorrupt
		}
		v.Keys = append(v.Keys, key.Text)
	}
	if v.Items, err = p.list(refs[len(refs)/2:], depth); err != nil {
		return Value{}, err
	}
	return v, nil
}
