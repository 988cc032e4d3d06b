// Package exactbuild knows what a game's build needs for its arithmetic to give the same bits on
// every processor.
package exactbuild

// Flag keeps the compiler from fusing a multiplication and an addition into one instruction, which
// rounds once where other processors round twice. It is one of the compiler's debugging flags: the
// pattern "n" allows fusing at no place, and "q" keeps it from listing the places.
const Flag = "-gcflags=all=-d=fmahash=qn"

// Flags returns what go build and go test need for these values of GOARCH and GOAMD64. Where the
// compiler never fuses that is nothing, so that the build shares the cache of plain ones.
func Flags(goarch, goamd64 string) []string {
	if goarch == "wasm" || (goarch == "amd64" && (goamd64 == "" || goamd64 == "v1" || goamd64 == "v2")) {
		return nil
	}
	return []string{Flag}
}
