package trajectory

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/trajfile"
)

const (
	writePeriod = 50 * time.Millisecond
	syncPeriod  = time.Second
	// maxUnwritten is five minutes of a 1000 Hz tracker.
	maxUnwritten = 32 << 20
)

// RecordOptions describes a recording.
type RecordOptions struct {
	// Devices are those to record. None means all, including any added later.
	Devices []*device.Device
	// OnError is told of a failed write, which ends the recording, and of samples lost
	// to a disk that is 32 MiB behind. It runs on the recorder's goroutine, and must not
	// call Close. Nil means that they are logged with log/slog.
	OnError func(error)
}

// Recorder writes samples on a goroutine of its own, so a slow disk holds up no device.
// It sees them before any listener does. Any goroutine may call its methods.
type Recorder struct {
	out        io.Writer
	file       *os.File // nil unless the recorder opened it
	only       []device.ID
	onError    func(error)
	tap        event.Handle
	stop       func()
	stopping   chan struct{}
	terminated chan struct{}

	mu        sync.Mutex
	hook      event.Handle
	unwritten []byte
	named     map[device.ID]bool
	first     time.Time // the first arrival
	lost      int       // since the last write
	failed    bool
	err       error
}

// Create starts recording to a new file. It refuses to replace one that exists.
func Create(m *device.Manager, path string, options RecordOptions) (*Recorder, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("trajectory: %w; remove it or choose another name", err)
	} else if err != nil {
		return nil, fmt.Errorf("trajectory: %w", err)
	}
	return record(m, &Recorder{out: file, file: file}, options), nil
}

// Record starts recording to w, which the recorder uses until it is closed and then
// leaves open.
func Record(m *device.Manager, w io.Writer, options RecordOptions) *Recorder {
	return record(m, &Recorder{out: w}, options)
}

func record(m *device.Manager, r *Recorder, options RecordOptions) *Recorder {
	for _, d := range options.Devices {
		r.only = append(r.only, d.ID())
	}
	r.onError = options.OnError
	if r.onError == nil {
		r.onError = func(err error) { slog.Error(err.Error()) }
	}
	r.unwritten, r.named = trajfile.AppendHeader(nil), map[device.ID]bool{}
	r.stopping, r.terminated = make(chan struct{}), make(chan struct{})
	r.stop = sync.OnceFunc(func() { close(r.stopping) })
	r.tap = m.OnSample(r.take)
	go r.run()
	hook := m.Bus().OnClose(func() {
		m.Close() // first, so that the last samples are kept
		_ = r.Close()
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hook = hook
	return r
}

// Err returns the recording's failed write or, short of one, its first loss of samples.
func (r *Recorder) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.err
}

// Close ends the recording, waits until it is written, and returns Err. Closing the
// bus does the same. A second call is harmless.
func (r *Recorder) Close() error {
	r.tap.Cancel()
	r.stop()
	<-r.terminated
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hook.Cancel()
	return r.err
}

func (r *Recorder) take(s device.Sample) {
	if r.only != nil && !slices.Contains(r.only, s.Device) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failed {
		return
	}
	if len(r.unwritten) >= maxUnwritten {
		r.lost = min(r.lost, math.MaxInt32-1) + 1
		return
	}
	if len(r.named) == 0 {
		r.first = s.Arrival
	}
	if !r.named[s.Device] {
		r.named[s.Device] = true
		r.unwritten = trajfile.AppendDevice(r.unwritten, s.Device, s.Name)
	}
	// Sub uses the monotonic clock, so setting the system's does not bend the recording.
	s.Arrival = r.first.Add(s.Arrival.Sub(r.first))
	r.unwritten = trajfile.AppendSample(r.unwritten, &s)
}

func (r *Recorder) run() {
	defer close(r.terminated)
	err := r.writeUntilStopped()
	if r.file != nil {
		if closeErr := r.file.Close(); err == nil {
			err = closeErr
		}
	}
	if err != nil {
		r.report(fmt.Errorf("trajectory: the recording has stopped: %w", err), true)
	}
}

func (r *Recorder) writeUntilStopped() error {
	ticker := time.NewTicker(writePeriod)
	defer ticker.Stop()
	var (
		batch  []byte
		synced = time.Now()
		dirty  bool
	)
	for last := false; !last; {
		select {
		case <-ticker.C:
		case <-r.stopping:
			last = true
		}
		batch = r.nextBatch(batch[:0])
		if last {
			batch = trajfile.AppendEnd(batch)
		}
		if len(batch) > 0 {
			if _, err := r.out.Write(batch); err != nil {
				return err
			}
			dirty = true
		}
		if r.file != nil && dirty && (last || time.Since(synced) >= syncPeriod) {
			if err := r.file.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
				return err
			}
			synced, dirty = time.Now(), false
		}
	}
	return nil
}

func (r *Recorder) nextBatch(spare []byte) []byte {
	r.mu.Lock()
	batch, lost := r.unwritten, r.lost
	r.unwritten, r.lost = spare, 0
	r.mu.Unlock()
	if lost > 0 {
		r.report(fmt.Errorf("trajectory: %d samples were lost because writing fell behind; record to a faster disk", lost), false)
		batch = trajfile.AppendGap(batch, uint32(lost))
	}
	return batch
}

func (r *Recorder) report(err error, fatal bool) {
	r.mu.Lock()
	if fatal {
		r.failed, r.unwritten = true, nil
	}
	if fatal || r.err == nil {
		r.err = err
	}
	r.mu.Unlock()
	r.onError(err)
}
