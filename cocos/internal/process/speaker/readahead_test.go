package speaker

import (
	"testing"
	"time"
)

// model is Oto's player under a driver: it refills while it holds less than its size, and what the
// driver takes beyond what it holds is silence.
type model struct {
	ahead      *readAhead
	now        time.Time
	size, held int
	fullest    int
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func newModel(b bounds) *model {
	m := &model{ahead: newReadAhead(endless{}, UsualRate, b)}
	m.ahead.now, m.ahead.spawn = func() time.Time { return m.now }, func(f func()) { f() }
	m.ahead.control(func(frames int) { m.size = frames })
	return m
}

// play returns the number of gaps in some seconds for which the driver takes frames at once.
func (m *model) play(seconds float64, frames int) (gaps int) {
	m.fullest = 0
	room := make([]byte, 1<<16)
	for range max(int(seconds*UsualRate)/frames, 1) {
		for m.held < m.size {
			n, _ := m.ahead.Read(room)
			m.held += n / frameBytes
		}
		m.fullest = max(m.fullest, m.held)
		if frames > m.held {
			gaps++
		}
		m.held = max(m.held-frames, 0)
		m.now = m.now.Add(time.Duration(frames) * time.Second / UsualRate)
	}
	return gaps
}

// milliseconds counts the rest of the mixer's block of 256 frames too.
func (m *model) milliseconds() float64 { return 1000 * float64(m.fullest+256-readFrames) / UsualRate }

func TestEachSystemsDriverIsFedWithNoGapsAndLittleDelay(t *testing.T) {
	for _, c := range []struct {
		goos   string
		own    bool
		frames int
		most   float64
	}{
		{"windows", true, 441, 30}, {"linux", true, 1024, 30}, {"darwin", true, 1536, 45},
		{"ios", false, 1536, 66}, {"android", false, 6 * 192, 66}, {"android", false, 6 * 768, 166}, {"android", false, 6 * 1024, 166},
	} {
		m := newModel(boundsFor(c.goos, c.own))
		gaps := m.play(10, c.frames) + m.play(60, c.frames)
		if gaps > 0 || m.milliseconds() > c.most {
			t.Errorf("%+v: %d gaps, and %.1f ms ahead", c, gaps, m.milliseconds())
		}
	}
}

func TestTheBufferGrowsUntilTheGapsEnd(t *testing.T) {
	for _, frames := range []int{1200, 4096, 6 * 1920} {
		m := newModel(boundsFor("linux", true))
		if first, later := m.play(5, frames), m.play(600, frames); first == 0 || later > 0 {
			t.Errorf("taking %d frames: %d gaps at first and %d later", frames, first, later)
		}
	}
}

func TestTheDelayComesBackDownAfterOneStall(t *testing.T) {
	m := newModel(boundsFor("linux", true))
	m.play(1, 441)
	m.play(0, 3000)
	m.play(1, 441)
	raised := m.milliseconds()
	m.play(15, 441)
	m.play(1, 441)
	if raised <= 30 || m.milliseconds() > 30 {
		t.Errorf("%.1f ms after the stall, and %.1f later", raised, m.milliseconds())
	}
}

func TestStallsThatKeepComingCauseFewGaps(t *testing.T) {
	m, gaps := newModel(boundsFor("linux", true)), 0
	for range 100 {
		gaps += m.play(30, 441) + m.play(0, 1500)
	}
	if gaps > 4 {
		t.Errorf("%d gaps from 100 stalls", gaps)
	}
}

func TestAClosedPlayerIsNotResized(t *testing.T) {
	m := newModel(boundsFor("linux", true))
	size := m.size
	m.ahead.control(nil)
	m.play(1, 4096)
	if m.size != size {
		t.Errorf("the size went from %d to %d", size, m.size)
	}
}
