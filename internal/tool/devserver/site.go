package devserver

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"

	"github.com/gocos/gocos/web"
)

// eventsPath is where reload.js hears of builds.
const eventsPath = "/.cocos/events"

// state is how the builds stand. Pages get it as JSON.
type state struct {
	Build    string `json:"build"` // names the last good one
	Building bool   `json:"building"`
	Problem  string `json:"problem"`
	folder   string
}

// site serves the last good build.
type site struct {
	mu      sync.Mutex
	state   state
	changed chan struct{} // closed, and replaced, at each change
}

func newSite() *site { return &site{changed: make(chan struct{})} }

func (s *site) change(f func(*state)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f(&s.state)
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *site) look() (now state, changed <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	now, _ := s.look()
	switch name := strings.TrimPrefix(r.URL.Path, "/"); {
	case !isLocal(r.Host):
		http.Error(w, "Open this server as 127.0.0.1 or localhost.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This server only gives out files.", http.StatusMethodNotAllowed)
	case r.URL.Path == eventsPath:
		s.sendEvents(w, r)
	case name == "" || name == "index.html":
		sendPage(w, now)
	case now.folder != "" && isFile(os.DirFS(now.folder), name):
		http.ServeFileFS(w, r, os.DirFS(now.folder), name)
	default:
		http.NotFound(w, r)
	}
}

// isLocal keeps out a web site that has pointed a name of its own at this machine.
func isLocal(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "localhost" || net.ParseIP(strings.Trim(host, "[]")) != nil
}

// isFile is false for a name that climbs out, which no fs.FS takes. A build holds no links.
func isFile(build fs.FS, name string) bool {
	info, err := fs.Stat(build, name)
	return err == nil && info.Mode().IsRegular()
}

func sendPage(w http.ResponseWriter, now state) {
	page, err := fs.ReadFile(os.DirFS(now.folder), "index.html")
	if err != nil {
		page = []byte(`<!DOCTYPE html><meta charset="utf-8"><title>Not built yet</title><link rel="icon" href="data:,">`)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprintf(w, "%s<script data-build=%q data-events=%q>\n%s</script>\n", page, now.Build, eventsPath, web.File("reload.js"))
}

func (s *site) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.look()
		data, _ := json.Marshal(now) // strings and a bool cannot fail
		fmt.Fprintf(w, "data: %s\n\n", data)
		if http.NewResponseController(w).Flush() != nil || r.Method == http.MethodHead {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
