//go:build !js

package vrpncmd_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
	"github.com/gocos/gocos/internal/testkit/vrpntest"
	"github.com/gocos/gocos/internal/tool/vrpncmd"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func serve(t *testing.T, recording string) *vrpn.Server {
	s, err := vrpn.Serve(vrpn.ServerOptions{Replay: vrpntest.File(t, recording+".server.bin"), ReplayDatagrams: vrpntest.Datagrams(t, recording)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// runFor runs the command until it has printed some lines.
func runFor(t *testing.T, count int, args ...string) (lines []string) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := vrpncmd.Run(ctx, append(args, "--for", "20s"), writerFunc(func(p []byte) (int, error) {
		lines = append(lines, strings.TrimSuffix(string(p), "\n"))
		if len(lines) == count {
			stop()
		}
		return len(p), nil
	}), io.Discard)
	if err != nil || len(lines) < count {
		t.Fatalf("Run = %v, after %d lines of %d", err, len(lines), count)
	}
	return lines
}

func TestJSONMatchesTheExpectedFiles(t *testing.T) {
	for _, name := range vrpntest.Names {
		t.Run(name, func(t *testing.T) {
			var got, want []map[string]any
			if err := json.Unmarshal(vrpntest.File(t, name+".expected.json"), &want); err != nil {
				t.Fatal(err)
			}
			args, at := []string{"--json"}, "@tcp://"
			if name == "udp" {
				at = "@"
			}
			at += serve(t, name).Address()
			for _, report := range want {
				args = append(args, report["device"].(string)+at)
			}
			if err := json.Unmarshal([]byte("["+strings.Join(runFor(t, len(want), args...), ",")+"]"), &got); err != nil {
				t.Fatal(err)
			}
			if len(got) != len(want) {
				t.Fatalf("%d lines, want %d", len(got), len(want))
			}
			for i := range want {
				if fmt.Sprint(got[i]) != fmt.Sprint(want[i]) {
					t.Fatalf("line %d:\n got %v\nwant %v", i, got[i], want[i])
				}
			}
		})
	}
}

func TestTextShowsOnlyTheNamedDevice(t *testing.T) {
	got := runFor(t, 9, "Wand@tcp://"+serve(t, "edge").Address())[5:]
	want := []string{
		"1798184183.847604 Wand tracker 0 [64 1 2] quaternion [-0 -0.0583741 -0 -0.998295]",
		"1798184183.847851 Wand button 1 pressed",
		"1798184183.847852 Wand analog [-1 0.75]",
		"1798184183.847852 Wand button 1 released",
	}
	if !slices.Equal(got, want) {
		t.Errorf("lines = %q, want %q", got, want)
	}
}

func TestOddNamesAndNumbersStayJSON(t *testing.T) {
	s := serve(t, "stock")
	if err := s.Simulate(`a"\b`, 1000, func(float64) device.Sample {
		return device.Sample{Kind: device.KindAnalog, Channels: []float64{math.NaN(), math.Inf(-1), 2}}
	}); err != nil {
		t.Fatal(err)
	}
	line := runFor(t, 1, "--json", `a"\b@`+s.Address())[0]
	if !json.Valid([]byte(line)) || !strings.HasSuffix(line, `"channels":[null,null,2.0]}`) {
		t.Errorf("line = %s", line)
	}
}

func TestTimeUpIsSuccessEvenWithNoAnswer(t *testing.T) {
	mute, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer mute.Close()
	var stdout, stderr strings.Builder
	err = vrpncmd.Run(t.Context(), []string{"--for=20ms", "Wand@tcp://" + mute.Addr().String()}, &stdout, &stderr)
	if err != nil || stdout.Len() > 0 || !strings.Contains(stderr.String(), "Wand: no answer") {
		t.Errorf("Run = %v, with output %q and %q", err, &stdout, &stderr)
	}
}

func TestFailedOutputEndsTheCommand(t *testing.T) {
	closed := writerFunc(func([]byte) (int, error) { return 0, io.ErrClosedPipe })
	err := vrpncmd.Run(t.Context(), []string{"Tracker0@tcp://" + serve(t, "stock").Address()}, closed, io.Discard)
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Run = %v, want the output's error", err)
	}
}

func TestBadArgumentsNameTheFix(t *testing.T) {
	for args, want := range map[string]string{
		"":                      "name a device",
		"--for 5 A@127.0.0.1":   "with its unit",
		"--for -1s A@127.0.0.1": "positive",
		"A@127.0.0.1 --jsno":    "usage:",
		"Tracker0":              "write it like",
	} {
		if err := vrpncmd.Run(t.Context(), strings.Fields(args), io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: error = %v, want it to hold %q", args, err, want)
		}
	}
	var stdout strings.Builder
	if err := vrpncmd.Run(t.Context(), []string{"--help"}, &stdout, io.Discard); err != nil || !strings.HasPrefix(stdout.String(), "usage:") {
		t.Errorf("--help = %v, %q", err, &stdout)
	}
}

func TestExitStatus(t *testing.T) {
	for args, want := range map[string]int{"--for 10ms Tracker0@" + serve(t, "stock").Address(): 0, "Tracker0": 1, "--yaml": 2} {
		var stderr strings.Builder
		if got := vrpncmd.Main(strings.Fields(args), io.Discard, &stderr); got != want || strings.HasPrefix(stderr.String(), "cocos:") != (want != 0) {
			t.Errorf("%q: status %d and errors %q, want %d", args, got, &stderr, want)
		}
	}
}
