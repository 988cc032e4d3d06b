// Package vrpntest reads the recordings in testdata/vrpn.
package vrpntest

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Names lists the recordings.
var Names = []string{"stock", "motion", "edge", "udp"}

// Line is one report of an expected or extra file.
type Line struct {
	Device, Kind         string
	Sec, Usec            int64
	Sensor, Button       int
	Position, Quaternion []float64
	Dt                   float64
	Pressed              bool
	Channels             []float64
	States               []int
	Severity, Level      uint32
	Text                 string
}

// LineOf returns a sample as the expected files would hold it.
func LineOf(s device.Sample) Line {
	l := Line{Device: s.Name, Kind: s.Kind.String(), Sec: s.Time.Unix(), Usec: int64(s.Time.Nanosecond() / 1000)}
	switch s.Kind {
	case device.KindButton:
		l.Button, l.Pressed = s.Index, s.Pressed
	case device.KindAnalog:
		l.Channels = append(l.Channels, s.Channels...)
	default:
		l.Sensor, l.Dt = s.Index, s.Interval
		l.Position = []float64{s.Vector.X, s.Vector.Y, s.Vector.Z}
		l.Quaternion = []float64{s.Rotation.X, s.Rotation.Y, s.Rotation.Z, s.Rotation.W}
	}
	return l
}

// File returns the contents of a file in testdata/vrpn.
func File(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Root(tb), "testdata", "vrpn", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Lines reads an expected or extra file.
func Lines(tb testing.TB, name string) []Line {
	tb.Helper()
	var lines []Line
	if err := json.Unmarshal(File(tb, name), &lines); err != nil || len(lines) == 0 {
		tb.Fatalf("%s has %d lines: %v", name, len(lines), err)
	}
	return lines
}

// Datagrams returns a recording's datagrams, if it has any.
func Datagrams(tb testing.TB, name string) (datagrams [][]byte) {
	tb.Helper()
	if name != "udp" {
		return nil
	}
	for data := File(tb, "udp.bin"); len(data) > 0; {
		end := 4 + binary.BigEndian.Uint32(data)
		datagrams, data = append(datagrams, data[4:end]), data[end:]
	}
	return datagrams
}

// Compare fails the test at the first difference. Floats must match exactly, in sign too.
func Compare(tb testing.TB, got, want []Line) {
	tb.Helper()
	for i := range min(len(got), len(want)) {
		if g, w := fmt.Sprintf("%+v", got[i]), fmt.Sprintf("%+v", want[i]); g != w {
			tb.Fatalf("report %d:\n got %s\nwant %s", i, g, w)
		}
	}
	if len(got) != len(want) {
		tb.Fatalf("%d reports, want %d", len(got), len(want))
	}
}
