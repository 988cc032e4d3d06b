package vrpnwire_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/vrpntest"
)

// transcript is a decoder that keeps its reports.
type transcript struct {
	vrpnwire.Decoder
	reports, extra []vrpntest.Line
}

func newTranscript() *transcript {
	t := new(transcript)
	t.OnReport = func(r *vrpnwire.Report) {
		line := vrpntest.LineOf(r.Sample)
		extra := vrpntest.Line{Device: line.Device, Sec: line.Sec, Usec: line.Usec, Severity: r.Severity, Level: r.Level, Text: r.Text}
		switch {
		case r.Kind <= vrpnwire.Analog:
			t.reports = append(t.reports, line)
		case r.Kind == vrpnwire.Text:
			extra.Kind = "text"
			t.extra = append(t.extra, extra)
		case r.Kind == vrpnwire.States:
			extra.Kind = "states"
			for _, pressed := range r.States {
				extra.States = append(extra.States, map[bool]int{true: 1}[pressed])
			}
			t.extra = append(t.extra, extra)
		}
	}
	return t
}

func (t *transcript) feed(stream []byte, chunk int) error {
	for part := range slices.Chunk(stream, chunk) {
		if err := t.Stream(part); err != nil {
			return err
		}
	}
	return nil
}

func TestRecordingsDecodeHoweverTheyAreSplit(t *testing.T) {
	for _, name := range vrpntest.Names {
		t.Run(name, func(t *testing.T) {
			for _, chunk := range []int{1, 7, 1000, 1 << 20} {
				d := newTranscript()
				if err := d.feed(vrpntest.File(t, name+".server.bin"), chunk); err != nil || d.Midway() {
					t.Fatalf("in parts of %d: %v, midway = %v", chunk, err, d.Midway())
				}
				for _, datagram := range vrpntest.Datagrams(t, name) {
					if err := d.Datagram(datagram); err != nil {
						t.Fatal(err)
					}
				}
				vrpntest.Compare(t, d.reports, vrpntest.Lines(t, name+".expected.json"))
				vrpntest.Compare(t, d.extra, vrpntest.Lines(t, name+".extra.json"))
			}
			if err := newTranscript().Stream(vrpntest.File(t, name+".client.bin")); err != nil {
				t.Errorf("the client's stream: %v", err)
			}
		})
	}
}

func opening() []byte {
	return vrpnwire.AppendSender(vrpnwire.AppendTypes([]byte(vrpnwire.Cookie)), 0, "Wand")
}

func report(kind vrpnwire.Kind, s device.Sample) []byte {
	return vrpnwire.AppendReport(nil, 0, &vrpnwire.Report{Kind: kind, Sample: s, States: []bool{true}})
}

func patch(message []byte, offset int, value uint32) []byte {
	binary.BigEndian.PutUint32(message[offset:], value)
	return message
}

func TestBadStreamsGiveErrors(t *testing.T) {
	analog := func(count float64) []byte {
		return patch(report(vrpnwire.Analog, device.Sample{Channels: []float64{1, 2}}), 24, uint32(math.Float64bits(count)>>32))
	}
	after := func(message []byte) []byte { return append(opening(), message...) }
	for name, c := range map[string]struct {
		stream []byte
		want   string
	}{
		"another protocol": {[]byte("HTTP"), "wrong cookie"},
		"another version":  {[]byte(strings.Replace(vrpnwire.Cookie, "07", "08", 1)), "VRPN 7"},
		"logging mode":     {[]byte(strings.Replace(vrpnwire.Cookie, " 0\x00", " 9\x00", 1)), "logging mode"},
		"huge length":      {after([]byte{255, 255, 255, 255}), "length 4294967295"},
		"tiny length":      {after([]byte{0, 0, 0, 23}), "length 23"},
		"id":               {after(vrpnwire.AppendSender(nil, 2000, "A")), "id 2000"},
		"long name":        {after(vrpnwire.AppendSender(nil, 1, strings.Repeat("n", 96))), "claims 97"},
		"name overruns":    {after(patch(vrpnwire.AppendSender(nil, 1, "A"), 24, 50)), "claims 50"},
		"short tracker":    {after(patch(report(vrpnwire.Tracker, device.Sample{}), 0, 80)), "Pos_Quat"},
		"negative sensor":  {after(report(vrpnwire.Velocity, device.Sample{Index: -1})), "Velocity"},
		"button":           {after(report(vrpnwire.Button, device.Sample{Index: 256})), "Change"},
		"states overrun":   {after(patch(report(vrpnwire.States, device.Sample{}), 24, 2)), "States"},
		"channels overrun": {after(analog(3)), "Channel"},
		"channels NaN":     {after(analog(math.NaN())), "Channel"},
		"channels huge":    {after(analog(math.Inf(1))), "Channel"},
		"half a channel":   {after(analog(1.5)), "Channel"},
	} {
		if err := newTranscript().Stream(c.stream); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error = %v, want it to hold %q", name, err, c.want)
		}
	}
}

func TestDatagramMayOvertakeItsDescription(t *testing.T) {
	d := newTranscript()
	for sensor := range 2 {
		if err := d.Datagram(report(vrpnwire.Tracker, device.Sample{Index: sensor})); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.Stream(opening()); err != nil {
		t.Fatal(err)
	}
	_ = d.Datagram(vrpnwire.AppendSender(nil, 0, "Renamed"))
	if d.Datagram(append(report(vrpnwire.Tracker, device.Sample{Index: 2}), 0)) == nil {
		t.Error("a datagram with a stray byte gave no error")
	}
	if len(d.reports) != 3 {
		t.Fatalf("%d reports, want 3", len(d.reports))
	}
	for i, line := range d.reports {
		if line.Sensor != i || line.Device != "Wand" {
			t.Errorf("report %d = %+v", i, line)
		}
	}
}

func TestDecodingAllocatesNothing(t *testing.T) {
	d := vrpnwire.Decoder{OnReport: func(*vrpnwire.Report) {}}
	messages := append(report(vrpnwire.Tracker, device.Sample{}), report(vrpnwire.Analog, device.Sample{Channels: []float64{1}})...)
	_ = d.Stream(opening())
	testenv.NoAllocs(t, "decoding", func() {
		if d.Stream(messages) != nil || d.Datagram(messages) != nil {
			t.Fatal("decoding failed")
		}
	})
}

// FuzzDecoder checks that no input panics, and that splitting a stream changes nothing.
func FuzzDecoder(f *testing.F) {
	datagram := vrpntest.Datagrams(f, "udp")[0]
	f.Add(vrpntest.File(f, "udp.server.bin"), datagram, uint8(3))
	for kind := range vrpnwire.UDPPort {
		message := report(kind, device.Sample{Channels: []float64{1, 2}})
		f.Add(append(opening(), message...), message, uint8(kind))
	}
	f.Fuzz(func(t *testing.T, stream, datagram []byte, chunk uint8) {
		whole, parts := newTranscript(), newTranscript()
		err, errInParts := whole.Stream(bytes.Clone(stream)), parts.feed(stream, int(chunk)+1)
		if (err == nil) != (errInParts == nil) {
			t.Fatalf("whole: %v; in parts: %v", err, errInParts)
		}
		vrpntest.Compare(t, parts.reports, whole.reports)
		vrpntest.Compare(t, parts.extra, whole.extra)
		if err == nil {
			_ = whole.Datagram(datagram)
		}
		early := newTranscript()
		_ = early.Datagram(datagram)
		_ = early.Stream(stream)
	})
}
