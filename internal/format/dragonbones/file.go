// Package dragonbones reads the JSON skeletons and atlases of DragonBones, versions 4.5 to 5.5.
//
// Values are as the editor writes them: in pixels with y down, and in degrees clockwise. What
// differs between the versions is evened out, and names are left for the caller to resolve.
package dragonbones

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

const (
	mostArmatures = 4096
	// mostObjects bounds the keys and all else, each of which takes far more memory than text.
	mostObjects = 1_000_000
	// mostNumbers bounds what curves, deformations and draw orders grow to when written out in full.
	mostNumbers = 1 << 24
	// mostNotes keeps the list of what is unsupported readable.
	mostNotes = 100

	binarySignature = "DBDT"
)

// File is a skeleton file.
type File struct {
	Name      string
	Armatures []Armature
	// Before5 says that it is older than version 5.0.
	Before5 bool
	// Unsupported names what the file uses that has been left out.
	Unsupported []string
}

type fileJSON struct {
	Name      text
	Version   text
	FrameRate number
	IsGlobal  flag
	UserData  presence
	Armature  []armatureJSON
}

// reader holds what the parts of one file share.
type reader struct {
	file    *File
	numbers int
	// curves has those sampled so far, as artists use a few many times.
	curves map[string]func(float64) float64
	// armature is the name of the one being read.
	armature string
}

// Is reports whether data is meant as a skeleton, even a damaged one.
func Is(data []byte) bool {
	var top struct{ Armature []struct{} }
	return bytes.HasPrefix(data, []byte(binarySignature)) || decode(data, &top) == nil && top.Armature != nil
}

func decode(data []byte, into any) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	err = json.Unmarshal(text, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := strings.ToLower(strings.Replace(cmp.Or(mismatch.Field, "the file"), "meshJSON.", "", 1))
		if mismatch.Offset > 0 {
			place += fmt.Sprintf(", on line %d,", textfile.LineAt(text, mismatch.Offset))
		}
		return fmt.Errorf("%s cannot be the JSON %s; export it again", place, mismatch.Value)
	}
	if err != nil {
		return textfile.UnmarshalJSON(text, new(json.RawMessage)) // This gives the line.
	}
	return nil
}

// Parse reads a skeleton file.
func Parse(data []byte) (*File, error) {
	if bytes.HasPrefix(data, []byte(binarySignature)) {
		return nil, errors.New("the binary format of DragonBones is not supported; export it as JSON 5.5")
	}
	if count := bytes.Count(data, []byte("{")); count > mostObjects {
		return nil, fmt.Errorf("it has %d keys and other objects, and the most is %d; split the project", count, mostObjects)
	}
	var raw fileJSON
	if err := decode(data, &raw); err != nil {
		return nil, err
	}
	switch count := len(raw.Armature); {
	case count == 0:
		return nil, errors.New(`it has no "armature"; give the skeleton that DragonBones exports, NAME_ske.json`)
	case count > mostArmatures:
		return nil, fmt.Errorf("it has %d armatures, and the most is %d; split the project", count, mostArmatures)
	}
	r := &reader{file: &File{Name: string(raw.Name)}, curves: map[string]func(float64) float64{}}
	if err := r.checkVersion(string(raw.Version)); err != nil {
		return nil, err
	}
	if raw.IsGlobal.or(false) {
		r.note("absolute transforms (isGlobal), which are read as relative")
	}
	r.noteUserData(raw.UserData)
	for i := range raw.Armature {
		source := &raw.Armature[i]
		r.armature = string(source.Name)
		armature, err := r.readArmature(source, cmp.Or(source.FrameRate.or(0), raw.FrameRate.or(0), 24))
		if err != nil {
			return nil, fmt.Errorf("armature %q: %w", source.Name, err)
		}
		r.file.Armatures = append(r.file.Armatures, armature)
	}
	return r.file, nil
}

func (r *reader) checkVersion(version string) error {
	parts := strings.SplitN(version, ".", 3)
	value, err := strconv.ParseFloat(strings.Join(parts[:min(len(parts), 2)], "."), 64)
	r.file.Before5 = err == nil && value < 5
	switch {
	case version == "":
	case err == nil && value < 4:
		return fmt.Errorf("version %s is too old; open it in DragonBones, and export it as JSON 5.5", version)
	case err != nil || value < 4.5 || value > 5.5:
		r.note("version %q, which is read as 4.5 to 5.5 are", version)
	}
	return nil
}

// note names something that is left out.
func (r *reader) note(format string, args ...any) {
	notes := r.file.Unsupported
	if len(notes) > mostNotes {
		return
	}
	what := fmt.Sprintf(format, args...)
	if r.armature != "" {
		what = fmt.Sprintf("armature %q: %s", r.armature, what)
	}
	if len(notes) == mostNotes {
		what = "and more"
	}
	if !slices.Contains(notes, what) {
		r.file.Unsupported = append(r.file.Unsupported, what)
	}
}

func (r *reader) noteUserData(has presence) {
	if has {
		r.note("user data")
	}
}

// spend counts numbers before they are allocated.
func (r *reader) spend(numbers int) error {
	r.numbers += numbers
	if r.numbers > mostNumbers {
		return fmt.Errorf("the file's keys come to over %d numbers; split the project, or use fewer keys", mostNumbers)
	}
	return nil
}
