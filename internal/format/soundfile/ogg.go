package soundfile

import (
	"hash/crc32"
	"io"
	"math/bits"
)

// oggStream is the packets of one logical stream. They are indexed here because looping
// needs seeks that are exact and allocate nothing, and loading a check of every page.
type oggStream struct {
	packets [][]byte
	marks   []oggMark
}

// oggMark says that the sound reaches a granule position with the end of a packet.
type oggMark struct {
	packet  int
	granule int64
}

const (
	oggHeaderLen = 27
	oggFirstFlag = 2
	oggLastFlag  = 4
)

// readOgg returns the first stream whose first packet starts with magic.
func readOgg(data []byte, magic string) (oggStream, error) {
	var s oggStream
	var serial uint32
	var found bool
	var partial []byte
	for len(data) > 0 {
		lacing, body, err := checkOggPage(data)
		if err != nil {
			return s, err
		}
		header := data[:oggHeaderLen]
		data = data[oggHeaderLen+len(lacing)+len(body):]
		if !found && header[5]&oggFirstFlag != 0 && hasAt(body, 0, magic) {
			serial, found = le.Uint32(header[14:]), true
		}
		if !found || le.Uint32(header[14:]) != serial {
			continue
		}
		before, size := len(s.packets), 0
		for _, segment := range lacing {
			size += int(segment)
			if segment == 255 {
				continue
			}
			packet := body[:size]
			if len(partial) > 0 {
				packet, partial = append(partial, packet...), nil
			}
			s.packets = append(s.packets, packet)
			body, size = body[size:], 0
		}
		partial = append(partial, body...)
		if granule := int64(le.Uint64(header[6:])); len(s.packets) > before && granule > 0 {
			s.marks = append(s.marks, oggMark{len(s.packets) - 1, granule})
		}
		if header[5]&oggLastFlag != 0 {
			return s, nil
		}
	}
	// Some encoders never flag the last page, so whole pages of sound are enough.
	if found && (len(partial) > 0 || len(s.marks) == 0) {
		return s, io.ErrUnexpectedEOF
	}
	return s, nil
}

// checkOggPage returns the segment sizes and the body of the page that data starts with.
func checkOggPage(data []byte) (lacing, body []byte, err error) {
	if len(data) < oggHeaderLen || len(data) < oggHeaderLen+int(data[26]) {
		return nil, nil, io.ErrUnexpectedEOF
	}
	if !hasAt(data, 0, "OggS") {
		return nil, nil, corrupt("a page is missing")
	}
	lacing = data[oggHeaderLen:][:data[26]]
	start := oggHeaderLen + len(lacing)
	end := start
	for _, segment := range lacing {
		end += int(segment)
	}
	if end > len(data) {
		return nil, nil, io.ErrUnexpectedEOF
	}
	if oggChecksum(data[:end]) != le.Uint32(data[22:]) {
		return nil, nil, corrupt("a page fails its checksum")
	}
	return lacing, data[start:end], nil
}

// oggChecksum is the usual CRC-32 with its bits mirrored, over a page whose own
// checksum counts as zero.
func oggChecksum(page []byte) uint32 {
	var sum uint32
	for i, b := range page {
		if i >= 22 && i < 26 {
			b = 0
		}
		sum = crc32.IEEETable[byte(sum)^bits.Reverse8(b)] ^ sum>>8
	}
	return bits.Reverse32(sum)
}
