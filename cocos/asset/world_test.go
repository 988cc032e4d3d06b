package asset_test

import (
	"errors"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/asset"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// note is the tests' asset. In its file, "@name" needs another note, "+name" includes
// another file, and the words "bad" and "panic" do as they say.
type note struct {
	text, path string
	scale      float64
	needs      []*note
}

// world is a loader whose files a test can change, and whose decodes it can hold up.
type world struct {
	*asset.Loader
	kind *asset.Kind[*note]
	log  strings.Builder
	got  []string // what record's callbacks were given

	mu      sync.Mutex
	files   fstest.MapFS
	gates   map[string]chan struct{}
	decodes []string
}

// newWorld takes files as "name=content".
func newWorld(t *testing.T, options asset.Options, files ...string) *world {
	w := &world{files: fstest.MapFS{}, gates: map[string]chan struct{}{}}
	w.kind = &asset.Kind[*note]{Name: "note", Variants: true, Decode: w.decode}
	w.write(files...)
	options.FS, options.Logger = w, slog.New(slog.NewTextHandler(&w.log, nil))
	w.Loader = asset.NewLoader(options)
	t.Cleanup(w.Close)
	return w
}

func (w *world) write(files ...string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, file := range files {
		name, content, found := strings.Cut(file, "=")
		if !found {
			content = name
		}
		w.files[name] = &fstest.MapFile{Data: []byte(content)}
	}
}

func (w *world) Open(name string) (fs.File, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.files.Open(name)
}

func (w *world) holdUp(file string) (resume func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	gate := make(chan struct{})
	w.gates[file] = gate
	return func() { close(gate) }
}

func (w *world) decode(f *asset.File) (*note, error) {
	w.mu.Lock()
	w.decodes = append(w.decodes, f.Path())
	gate := w.gates[f.Path()]
	w.mu.Unlock()
	if gate != nil {
		<-gate
	}
	n := &note{path: f.Path(), scale: f.Scale()}
	for word := range strings.FieldsSeq(string(f.Data())) {
		switch {
		case word == "bad":
			return nil, errors.New("a bad word")
		case word == "panic":
			panic("as asked")
		case word[0] == '@':
			need, err := asset.Need(f, w.kind, word[1:])
			if err != nil {
				return nil, err
			}
			n.needs, n.text = append(n.needs, need), n.text+need.text
		case word[0] == '+':
			part, err := f.Open(word[1:])
			if err != nil {
				return nil, err
			}
			n.text += string(part.Data())
		default:
			n.text += word
		}
	}
	return n, nil
}

func (w *world) record(n *note, err error) {
	if err != nil {
		w.got = append(w.got, "error")
		return
	}
	w.got = append(w.got, n.text)
}

func (w *world) load(t *testing.T, name string) *note {
	t.Helper()
	n, err := asset.Load(w.Loader, w.kind, name)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// tick lets the workers do all they can, then delivers. It needs a synctest bubble.
func (w *world) tick() {
	synctest.Wait()
	w.Deliver(time.Hour)
}

func (w *world) drain() {
	for w.Pending() > 0 {
		w.DeliverNext(1)
	}
}

func (w *world) cached() (paths []string) {
	for _, e := range asset.Cached(w.Loader, w.kind) {
		paths = append(paths, e.Path)
	}
	return paths
}

func wantList(t *testing.T, what string, got []string, want string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("%s = %q, want %q", what, got, want)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error = %v, want one with %q", err, part)
		}
	}
}

func wantPanic(t *testing.T, part string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if message, _ := recover().(string); !strings.Contains(message, part) {
			t.Errorf("panic = %q, want one with %q", message, part)
		}
	}()
	f()
}
