package trajectory

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/trajfile"
)

// Trajectory is a recording, held in memory at its size on disk. It never changes, so
// any number of goroutines and players may share it.
type Trajectory struct {
	records  []byte
	names    map[device.ID]string
	devices  []device.ID // by first appearance
	channels int         // in the widest analog
	summary  Summary
}

// Summary describes a trajectory.
type Summary struct {
	Samples int
	// Duration runs from the first arrival to the last.
	Duration time.Duration
	// Lost counts the samples that the recorder could not keep.
	Lost int
	// CutShort says that the recorder was never closed, as after a crash.
	CutShort bool
}

// Open reads a trajectory file, as [Read] does.
func Open(fsys fs.FS, name string) (*Trajectory, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, fmt.Errorf("trajectory: %w", err)
	}
	defer file.Close()
	t, err := read(file)
	if err != nil {
		err = fmt.Errorf("trajectory: open %q: %w", name, err)
	}
	return t, err
}

// Read reads a trajectory. One that was cut short opens up to its last whole sample,
// with no error. One that is damaged part way gives both an error and the samples
// before the damage.
func Read(r io.Reader) (*Trajectory, error) {
	t, err := read(r)
	if err != nil {
		err = fmt.Errorf("trajectory: %w", err)
	}
	return t, err
}

func read(r io.Reader) (*Trajectory, error) {
	header, err := io.ReadAll(io.LimitReader(r, int64(trajfile.HeaderSize)))
	if err != nil {
		return nil, err
	}
	if err := trajfile.CheckHeader(header); err != nil {
		return nil, err
	}
	records, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	t := &Trajectory{names: map[device.ID]string{}, summary: Summary{CutShort: true}}
	sound, err := t.survey(records)
	t.records = records[:sound]
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return t, fmt.Errorf("damaged at byte %d, after %d samples: %w; those can still be used",
			trajfile.HeaderSize+sound, t.summary.Samples, err)
	}
	return t, nil
}

// survey fills in what is known of the records, and returns the length of the sound ones.
func (t *Trajectory) survey(records []byte) (sound int, err error) {
	var first time.Time
	for scanner := (trajfile.Scanner{Rest: records}); ; sound = len(records) - len(scanner.Rest) {
		tag, err := scanner.Next()
		if err != nil {
			return sound, err
		}
		s := &scanner.Sample
		_, named := t.names[s.Device]
		switch {
		case tag == trajfile.End && len(scanner.Rest) > 0:
			return sound, errors.New("more follows the end of the recording")
		case tag == trajfile.End:
			t.summary.CutShort = false
			return sound, nil
		case tag == trajfile.Gap:
			t.summary.Lost += int(scanner.Lost)
		case named == (tag == trajfile.Device):
			return sound, fmt.Errorf("device %d must be named once, before its samples", s.Device)
		case tag == trajfile.Device:
			t.names[s.Device], t.devices = s.Name, append(t.devices, s.Device)
		default:
			t.summary.Samples++
			if t.summary.Samples == 1 {
				first = s.Arrival
			}
			t.summary.Duration = max(t.summary.Duration, s.Arrival.Sub(first))
			t.channels = max(t.channels, len(s.Channels))
		}
	}
}

// Summary returns what the trajectory holds.
func (t *Trajectory) Summary() Summary { return t.summary }

// Samples yields the samples in order of arrival, with the ids that their devices had
// when recorded. Each one's Channels is valid until the next.
func (t *Trajectory) Samples() iter.Seq[device.Sample] {
	return func(yield func(device.Sample) bool) {
		for scanner := (trajfile.Scanner{Rest: t.records}); t.next(&scanner); {
			if !yield(scanner.Sample) {
				return
			}
		}
	}
}

// next moves a scanner to the next sample, if there is one.
func (t *Trajectory) next(scanner *trajfile.Scanner) bool {
	for len(scanner.Rest) > 0 {
		// These records were checked on reading.
		if tag, _ := scanner.Next(); tag == trajfile.Sample {
			scanner.Sample.Name = t.names[scanner.Sample.Device]
			return true
		}
	}
	return false
}
