package aseprite

import (
	"fmt"
	"image/color"
	"math"
)

// UserData is what an artist or a script has attached to a part of a sprite.
type UserData struct {
	Text  string
	Color color.NRGBA

	properties []byte // read on demand, so that a game with no sheets links no code for them
}

func (p *parser) readUserData(r *reader) {
	const hasText, hasColor, hasProperties = 1, 2, 4
	if len(p.owners) == 0 {
		return
	}
	data := p.owners[0]
	p.owners = p.owners[1:]
	flags := r.uint32()
	if flags&hasText != 0 {
		data.Text = r.text()
	}
	if flags&hasColor != 0 {
		data.Color = r.color()
	}
	if flags&hasProperties != 0 {
		// The length counts its own four bytes.
		data.properties = r.bytes(r.count() - 4)
	}
}

// PropertiesID is the same for the data of linked cels, and nil where there are no properties.
func PropertiesID(u UserData) *byte {
	if len(u.properties) == 0 {
		return nil
	}
	return &u.properties[0]
}

// Properties returns the user's own properties, without those of extensions, or nil. A value is a
// bool, int64, uint64 (only past the range of int64), float64, string, image.Point (a point or a
// size), image.Rectangle, [16]byte (a UUID), []any or map[string]any.
func Properties(u UserData) (map[string]any, error) {
	if len(u.properties) == 0 {
		return nil, nil
	}
	r := propertyReader{reader: reader{data: u.properties}}
	var own map[string]any
	for maps := r.count(); maps > 0 && own == nil && r.ok(); maps-- {
		extension := r.uint32()
		table := r.table(0)
		if extension == 0 {
			own = table
		}
	}
	if r.err == nil && r.short {
		r.err = damaged("its properties end too soon")
	}
	return own, r.err
}

type propertyReader struct {
	reader
	err error
}

func (r *propertyReader) ok() bool { return !r.short && r.err == nil }

func (r *propertyReader) table(depth int) map[string]any {
	table := map[string]any{}
	for count := r.count(); count > 0 && r.ok(); count-- {
		name := r.text()
		table[name] = r.value(r.uint16(), depth)
	}
	return table
}

func (r *propertyReader) list(depth int) []any {
	list := []any{}
	count := r.count()
	common := r.uint16()
	for ; count > 0 && r.ok(); count-- {
		kind := common
		if kind == 0 {
			kind = r.uint16()
		}
		list = append(list, r.value(kind, depth))
	}
	return list
}

// value makes all whole numbers one type, as Aseprite picks the smallest that holds each.
func (r *propertyReader) value(kind, depth int) any {
	if depth > MaxDepth {
		r.err = fmt.Errorf("its properties are past the limit of %d levels; flatten them", MaxDepth)
	}
	if !r.ok() {
		return nil
	}
	switch kind {
	case 0x01:
		return r.uint8() != 0
	case 0x02:
		return int64(int8(r.uint8()))
	case 0x03:
		return int64(r.uint8())
	case 0x04:
		return int64(r.int16())
	case 0x05:
		return int64(r.uint16())
	case 0x06:
		return int64(r.int32())
	case 0x07:
		return int64(r.uint32())
	case 0x08:
		return int64(r.unsigned(8))
	case 0x09:
		number := r.unsigned(8)
		if number > math.MaxInt64 {
			return number
		}
		return int64(number)
	case 0x0a:
		return float64(r.int32()) / (1 << 16)
	case 0x0b:
		return float64(math.Float32frombits(r.uint32()))
	case 0x0c:
		return math.Float64frombits(r.unsigned(8))
	case 0x0d:
		return r.text()
	case 0x0e, 0x0f:
		return r.point()
	case 0x10:
		return r.rectangle()
	case 0x11:
		return r.list(depth + 1)
	case 0x12:
		return r.table(depth + 1)
	case 0x13:
		var uuid [16]byte
		copy(uuid[:], r.bytes(len(uuid)))
		return uuid
	}
	r.err = damaged("a property has the type %d", kind)
	return nil
}
