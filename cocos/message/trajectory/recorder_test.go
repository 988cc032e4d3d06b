package trajectory_test

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/trajectory"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// rig is a manager on a manual bus, with a clock that the test moves.
type rig struct {
	*device.Manager
	now time.Time
}

func newRig(t *testing.T) *rig {
	r := &rig{now: time.Unix(1800000000, 0)}
	bus := message.New(message.Options{Manual: true, Now: func() time.Time { return r.now }})
	t.Cleanup(bus.Close)
	r.Manager = device.NewManager(bus, device.Options{})
	return r
}

// flushEvery10ms returns how many samples each flush brought.
func (r *rig) flushEvery10ms(times int) []int {
	var counts []int
	defer r.OnSample(func(device.Sample) { counts[len(counts)-1]++ }).Cancel()
	for range times {
		counts = append(counts, 0)
		r.Bus().Flush()
		r.now = r.now.Add(10 * time.Millisecond)
	}
	return counts
}

var errDiskFull = errors.New("disk full")

type failingDisk struct{}

func (failingDisk) Write([]byte) (int, error) { return 0, errDiskFull }

func TestRecordingAPlaybackGivesTheSameFileThoughListenersConsume(t *testing.T) {
	r, want := newRig(t), version1(t)
	r.Bus().Listen(message.Categories(message.Input), message.RealTime, func(m message.Any) { m.Consume() })
	path := filepath.Join(t.TempDir(), "take.traj")
	recorder := must(trajectory.Create(r.Manager, path, trajectory.RecordOptions{}))
	must(parse(want).Play(r.Manager, trajectory.PlayOptions{}))
	r.flushEvery10ms(6)
	if len(r.Devices()) > 0 {
		t.Error("the devices outlived the playback")
	}
	r.Bus().Close()
	if got := must(os.ReadFile(path)); !bytes.Equal(got, want) || recorder.Close() != nil {
		t.Errorf("the new file is\n%x, want\n%x; error %v", got, want, recorder.Err())
	}
	if _, err := trajectory.Create(r.Manager, path, trajectory.RecordOptions{}); !errors.Is(err, fs.ErrExist) {
		t.Errorf("Create over a recording = %v, want fs.ErrExist", err)
	}
}

func TestPlaybackKeepsItsPace(t *testing.T) {
	for options, want := range map[*trajectory.PlayOptions][]int{
		{}:                     {1, 2, 1, 1, 1, 1, 0},
		{Speed: 0.5}:           {1, 0, 2, 0, 1, 0, 1},
		{Speed: 3, Loop: true}: {1, 4, 2, 1, 4, 2, 1},
	} {
		r := newRig(t)
		devices := must(parse(version1(t)).Play(r.Manager, *options))
		if got := r.flushEvery10ms(7); !slices.Equal(got, want) || devices[0].Name() != "Wand" {
			t.Errorf("%+v: samples each 10 ms = %v, want %v", options, got, want)
		}
	}
	if _, err := parse(nil).Play(newRig(t).Manager, trajectory.PlayOptions{}); err == nil {
		t.Error("an empty trajectory played")
	}
}

func TestOnlyChosenDevicesAreRecordedWithNoAllocation(t *testing.T) {
	r := newRig(t)
	chosen, other, sent := r.Add("Chosen"), r.Add("Other"), 0
	var file bytes.Buffer
	recorder := trajectory.Record(r.Manager, &file, trajectory.RecordOptions{Devices: []*device.Device{chosen}})
	testenv.NoAllocs(t, "recording", func() {
		_, _ = chosen.Send(device.Sample{}), other.Send(device.Sample{})
		sent++
	})
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	_ = chosen.Send(device.Sample{})
	if got := parse(file.Bytes()).Summary(); got != (trajectory.Summary{Samples: sent}) {
		t.Errorf("Summary = %+v, want %d samples", got, sent)
	}
}

func TestDiskErrorIsReportedWhileRecording(t *testing.T) {
	r, failures := newRig(t), make(chan error, 1)
	recorder := trajectory.Record(r.Manager, failingDisk{}, trajectory.RecordOptions{OnError: func(err error) { failures <- err }})
	for _, err := range []error{<-failures, recorder.Err(), recorder.Close()} {
		if !errors.Is(err, errDiskFull) {
			t.Errorf("error = %v, want the disk's", err)
		}
	}
}

func TestStuckDiskHoldsUpNoDeviceAndTheLossIsCounted(t *testing.T) {
	const sent = 33000
	r := newRig(t)
	disk, pipe := io.Pipe()
	recorder := trajectory.Record(r.Manager, pipe, trajectory.RecordOptions{OnError: func(error) {}})
	first := make([]byte, 1)
	must(disk.Read(first)) // the recorder is now stuck in a write
	d, wide := r.Add("Wide"), device.Sample{Kind: device.KindAnalog, Channels: make([]float64, device.MaxChannels)}
	for range sent {
		_ = d.Send(wide)
	}
	go func() {
		_ = recorder.Close()
		pipe.Close()
	}()
	got := must(trajectory.Read(io.MultiReader(bytes.NewReader(first), disk))).Summary()
	if err := recorder.Err(); got.Lost == 0 || got.Samples+got.Lost != sent || err == nil || !strings.Contains(err.Error(), "were lost") {
		t.Errorf("Summary = %+v and Err = %v, after %d samples", got, err, sent)
	}
}
