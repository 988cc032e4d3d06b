//go:build linux && !android && !ebitenginevmguest

package speaker

import (
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

const (
	leastLatency, mostLatency = 60 * time.Millisecond, 480 * time.Millisecond
	// serverPatience is how long a server may hold the game up before it is left to Oto.
	serverPatience = 250 * time.Millisecond
)

// pulseDevice plays on PulseAudio, or on PipeWire in its place, and mixes as the server asks.
// Oto would put a buffer between the two, and could not lengthen the server's after a gap.
type pulseDevice struct {
	client   *pulse.Client
	stream   *pulse.PlaybackStream
	buffered atomic.Int64 // the length of the server's buffer, as a Duration

	mu      sync.Mutex // held while the sources are read
	sources []*pulsePlayer

	// The rest belongs to the stream's goroutine.
	bytes             []byte
	latency, calmGoal time.Duration
	lastRead, changed time.Time
}

// openServer returns nil if no sound server answers.
func openServer() Device {
	opened := make(chan *pulseDevice)
	late := make(chan struct{})
	go func() {
		d := connect()
		select {
		case opened <- d:
			if d != nil {
				d.stream.Start() // it waits for the first sound
			}
		case <-late:
			if d != nil {
				d.client.Close()
			}
		}
	}()
	select {
	case d := <-opened:
		if d != nil {
			return d
		}
	case <-time.After(serverPatience):
		close(late)
	}
	return nil
}

func connect() *pulseDevice {
	program, _ := os.Executable() // the name is only for the system's volume control
	name := filepath.Base(program)
	client, err := pulse.NewClient(pulse.ClientApplicationName(name))
	if err != nil {
		return nil
	}
	d := &pulseDevice{client: client, latency: leastLatency, calmGoal: firstCalm, changed: time.Now()}
	d.stream, err = client.NewPlayback(pulse.Float32Reader(d.read), pulse.PlaybackMediaName(name),
		pulse.PlaybackStereo, pulse.PlaybackSampleRate(UsualRate), pulse.PlaybackLatency(leastLatency.Seconds()))
	if err != nil {
		client.Close()
		return nil
	}
	d.noteBuffer(d.stream.BufferSizeBytes())
	return d
}

func (d *pulseDevice) noteBuffer(bytes int) {
	d.buffered.Store(int64(time.Duration(bytes/frameBytes) * time.Second / UsualRate))
}

func (*pulseDevice) SampleRate() int { return UsualRate }

func (d *pulseDevice) Err() error { return d.stream.Error() }

func (d *pulseDevice) Play(source io.Reader) (io.Closer, error) {
	p := &pulsePlayer{d, source}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sources = append(d.sources, p)
	return p, nil
}

type pulsePlayer struct {
	device *pulseDevice
	source io.Reader
}

func (p *pulsePlayer) Close() error {
	d := p.device
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sources = slices.DeleteFunc(d.sources, func(other *pulsePlayer) bool { return other == p })
	return nil
}

func (d *pulseDevice) read(out []float32) (int, error) {
	clear(out)
	d.bytes = slices.Grow(d.bytes[:0], 4*len(out))[:4*len(out)]
	d.mu.Lock()
	for _, p := range d.sources {
		n, _ := io.ReadFull(p.source, d.bytes) // a source gives no error
		for i := range n / 4 {
			out[i] += math.Float32frombits(binary.LittleEndian.Uint32(d.bytes[4*i:]))
		}
	}
	d.mu.Unlock()
	d.adapt(time.Now())
	return len(out), nil
}

// adapt doubles the latency if the server went unfed for as long as its buffer lasts, and halves
// it after a calm, which must be longer each time.
func (d *pulseDevice) adapt(now time.Time) {
	unfed, steady := now.Sub(d.lastRead), now.Sub(d.changed)
	d.lastRead = now
	switch {
	case steady < d.latency*3: // the server is still taking up the last change
	case unfed > time.Duration(d.buffered.Load()):
		d.calmGoal = min(2*d.calmGoal, longestCalm)
		d.setLatency(min(2*d.latency, mostLatency), now)
	case steady > d.calmGoal && d.latency > leastLatency:
		d.setLatency(d.latency/2, now)
	}
}

func (d *pulseDevice) setLatency(latency time.Duration, now time.Time) {
	d.latency, d.changed = latency, now
	bytes := uint32(latency*UsualRate/time.Second) * frameBytes
	// The reply comes by the goroutine that waits for this one to take the next request.
	go func() {
		var reply proto.SetPlaybackStreamBufferAttrReply
		err := d.client.RawRequest(&proto.SetPlaybackStreamBufferAttr{
			StreamIndex: d.stream.StreamIndex(), BufferMaxLength: proto.Undefined, BufferTargetLength: bytes,
			BufferPrebufferLength: proto.Undefined, BufferMinimumRequest: proto.Undefined, AdjustLatency: true,
		}, &reply)
		if err == nil { // a server that refuses plays on as it did
			d.noteBuffer(int(reply.BufferTargetLength))
		}
	}()
}
