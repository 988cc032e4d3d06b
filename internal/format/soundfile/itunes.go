package soundfile

import (
	"bytes"
	"fmt"
)

// readITunesGaps reads the iTunSMPB comment of a file's ID3 tags, in which iTunes and GarageBand
// give the silence before the sound, the silence after it, and its length. Converters copy the
// comment from other files, so it counts only if it adds up to the frames that there are.
func readITunesGaps(tags []byte, frames int) (delay, length int, ok bool) {
	for _, name := range []string{"iTunSMPB", "i\x00T\x00u\x00n\x00S\x00M\x00P\x00B"} {
		_, comment, found := bytes.Cut(tags, []byte(name))
		if !found {
			continue
		}
		// What is left of UTF-16 without its zeros and byte order marks is ASCII.
		var text []byte
		for _, b := range comment[:min(len(comment), 128)] {
			if ' ' <= b && b <= '~' {
				text = append(text, b)
			}
		}
		var reserved, before, after, sound uint32
		_, err := fmt.Sscanf(string(text), "%x %x %x %16x", &reserved, &before, &after, &sound)
		const slack = 2 * 1152 // encoders differ over whether the first and last packets count
		excess := int64(before) + int64(after) + int64(sound) - int64(frames)
		return int(before), int(sound), err == nil && sound > 0 && -slack <= excess && excess <= slack
	}
	return 0, 0, false
}
