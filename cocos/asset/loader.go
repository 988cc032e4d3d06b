package asset

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"runtime"
	"sync"
)

// ErrClosed is the error of a [Load] after [Loader.Close].
var ErrClosed = errors.New("asset: the loader is closed")

// Options configures a [Loader].
type Options struct {
	// FS holds the files. It is read from several goroutines at once. With nil, every
	// load fails with an error that says so.
	FS fs.FS

	// SearchPaths are folders of FS to look in, in order, before its root.
	SearchPaths []string

	// Variants names the files made for other scales. Nil means the suffixes @2x, @3x
	// and @4x; an empty slice means none.
	Variants []Variant

	// Logger hears of reloads. Nil means [slog.Default].
	Logger *slog.Logger

	// Workers is the most files decoded at once. Zero means up to 4, leaving one
	// processor to the game where there are three or more.
	Workers int

	// MaxFileBytes is the size of the largest file that is read. Zero means 256 MiB.
	MaxFileBytes int64

	// MaxWaitingBytes stops workers from starting on more files while that much is
	// decoded and waiting for [Loader.Deliver]. Zero means 64 MiB.
	MaxWaitingBytes int64

	// FinishBytes is how much one [Loader.Deliver] lets finish steps deal with: the
	// upload budget of a tick. Zero means 8 MiB.
	FinishBytes int
}

// Loader loads and caches assets. It belongs to the game goroutine, except for
// [Loader.Reload] and [Loader.Done]. It runs goroutines only while there are files to
// decode.
type Loader struct {
	options    Options
	finishers  map[kind]finisher
	followers  followers
	delivering bool
	tap        func(name string, older int)
	stalled    map[<-chan struct{}]bool // Deliver's scratch set of contexts that must wait
	running    sync.WaitGroup
	done       chan struct{}

	mu           sync.Mutex
	changed      sync.Cond // a request was matched, an entry was decoded or a worker ended
	closed       bool
	places       *places
	entries      map[key]*entry
	holdings     map[*holding]bool
	cachedBytes  map[kind]int64
	waitingBytes int64
	requests     []*request // oldest first
	queue        []*request // those that still need a worker, oldest first
	workers      int
	updating     bool // a reload is changing a value that a decoder might read
}

// NewLoader returns a loader with an empty cache. It panics if an option is negative,
// or a search path or variant is not valid.
func NewLoader(options Options) *Loader {
	if options.Workers < 0 || options.MaxFileBytes < 0 || options.MaxWaitingBytes < 0 || options.FinishBytes < 0 {
		panic("asset: NewLoader: an option is negative; use zero for the default")
	}
	options.Logger = cmp.Or(options.Logger, slog.Default())
	options.Workers = cmp.Or(options.Workers, defaultWorkers(runtime.GOMAXPROCS(0)))
	options.MaxFileBytes = cmp.Or(options.MaxFileBytes, 256<<20)
	options.MaxWaitingBytes = cmp.Or(options.MaxWaitingBytes, 64<<20)
	options.FinishBytes = cmp.Or(options.FinishBytes, 8<<20)
	options.Variants = allVariants(options.Variants)
	l := &Loader{
		options:     options,
		stalled:     map[<-chan struct{}]bool{},
		done:        make(chan struct{}),
		finishers:   map[kind]finisher{},
		entries:     map[key]*entry{},
		holdings:    map[*holding]bool{},
		cachedBytes: map[kind]int64{},
		places:      newPlaces(options.FS, searchFolders(options.SearchPaths), rank(options.Variants, 1)),
	}
	l.changed.L = &l.mu
	return l
}

// defaultWorkers uses both of two processors, as one worker could never catch up with
// loading in the foreground.
func defaultWorkers(processors int) int { return min(processors, max(processors-1, 2), 4) }

// SetSearchPaths replaces the folders that later requests look in, in order, before
// the root. It panics if one is outside the root.
func (l *Loader) SetSearchPaths(paths ...string) {
	folders := searchFolders(paths)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.places = newPlaces(l.options.FS, folders, l.places.variants)
}

// SetScale tells the loader how many pixels a point covers, 1 at first. Later requests
// get the smallest variant that is at least that fine, or failing that the finest. Cached
// assets that are now too coarse are given a finer one, if their kind has [Kind.Refine].
func (l *Loader) SetScale(pixelsPerPoint float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !ranked(l.places.variants, pixelsPerPoint) {
		l.places = newPlaces(l.options.FS, l.places.folders, rank(l.options.Variants, pixelsPerPoint))
		for _, e := range l.sortedEntries() {
			l.refine(e)
		}
	}
}

// Pending returns the number of requests whose callback is still owed, reloads among
// them. Cancelled ones do not count.
func (l *Loader) Pending() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	n := 0
	for _, r := range l.requests {
		if r.live() {
			n++
		}
	}
	return n
}

// Done returns a channel that [Loader.Close] closes, for goroutines that serve the loader.
func (l *Loader) Done() <-chan struct{} { return l.done }

// Close drops every request and empties the cache. It returns when the files being
// decoded are done and the workers have ended. No callback comes after it, and values
// already delivered stay usable. Closing again does nothing.
func (l *Loader) Close() {
	l.mu.Lock()
	if !l.closed {
		close(l.done)
	}
	l.closed = true
	for _, r := range l.requests {
		l.end(r)
	}
	l.queue = nil
	l.mu.Unlock()

	l.running.Wait()

	l.mu.Lock()
	defer l.mu.Unlock()
	l.requests = nil
	for _, e := range l.entries {
		l.evict(e)
	}
}
