package devserver

import (
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/tool/project"
)

func TestNothingOutsideTheBuildIsServed(t *testing.T) {
	folder, pages := t.TempDir(), newSite()
	for name, content := range map[string]string{"secret.txt": "secret", "build/index.html": "page", "build/assets/a b.txt": "asset"} {
		if err := project.WriteFile(filepath.Join(folder, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	pages.change(func(s *state) { s.folder = filepath.Join(folder, "build") })
	for _, c := range []struct {
		method, host, path string
		status             int
		body               string
	}{
		{"GET", "127.0.0.1:8080", "/?scene=a", 200, "page<script"},
		{"GET", "localhost", "/index.html", 200, "page<script"},
		{"GET", "localhost:1", "/assets/a%20b.txt", 200, "asset"},
		{"GET", "localhost", "/assets", 404, ""},
		{"GET", "localhost", "/assets/", 404, ""},
		{"GET", "localhost", "/../secret.txt", 404, ""},
		{"GET", "localhost", "/assets/%2e%2e/%2e%2e%2fsecret.txt", 404, ""},
		{"GET", "localhost", "/..%5csecret.txt", 404, ""},
		{"GET", "localhost", "/" + filepath.ToSlash(folder) + "/secret.txt", 404, ""},
		{"GET", "localhost", "/index.html%00", 404, ""},
		{"GET", "localhost.example.com", "/", 403, ""},
		{"PUT", "localhost", "/index.html", 405, ""},
	} {
		answer := httptest.NewRecorder()
		pages.ServeHTTP(answer, httptest.NewRequest(c.method, "http://"+c.host+c.path, http.NoBody))
		if body := answer.Body.String(); answer.Code != c.status || !strings.HasPrefix(body, c.body) || strings.Contains(body, "secret") {
			t.Errorf("%s %s%s = %d %.40q, want %d %q", c.method, c.host, c.path, answer.Code, body, c.status, c.body)
		}
	}
}

func TestAPortThatIsTakenNamesTheFlag(t *testing.T) {
	first, err := listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	address := first.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v, want this machine alone", address)
	}
	if _, err := listen(address.Port); err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("error = %v, want one that names --port", err)
	}
}
