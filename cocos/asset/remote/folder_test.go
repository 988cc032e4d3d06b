package remote_test

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/asset/remote"
)

var site = fstest.MapFS{
	"private.txt":              {Data: []byte("private")},
	"assets/hd/intro.txt":      {Data: []byte("Hello."), ModTime: time.Unix(1e9, 0)},
	"assets/50% off? #1 é.txt": {Data: []byte("odd")},
}

func folderOf(ctx context.Context, t *testing.T, handler http.HandlerFunc) fs.FS {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	files, err := remote.Folder(ctx, server.URL+"/assets?key=1", remote.Options{HTTP: server.Client()})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestALoaderSearchesAFolderOnAnyServer(t *testing.T) {
	text := &asset.Kind[string]{Variants: true, Decode: func(f *asset.File) (string, error) { return string(f.Data()), nil }}
	for _, server := range []string{"plain", "without HEAD", "bucket"} {
		files := folderOf(t.Context(), t, func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.RawQuery != "key=1":
				w.WriteHeader(http.StatusUnauthorized)
			case server == "without HEAD" && r.Method == http.MethodHead:
				w.WriteHeader(http.StatusMethodNotAllowed)
			case server == "bucket" && site[r.URL.Path[1:]] == nil:
				w.WriteHeader(http.StatusForbidden)
			default:
				http.FileServerFS(site).ServeHTTP(w, r)
			}
		})
		loader := asset.NewLoader(asset.Options{FS: files, SearchPaths: []string{"patch", "hd"}})
		loader.SetScale(2)
		for name, want := range map[string]string{"intro.txt": "Hello.", "50% off? #1 é.txt": "odd"} {
			if got, err := asset.Load(loader, text, name); got != want {
				t.Errorf("%s: %s = %q, %v", server, name, got, err)
			}
		}
		for _, name := range []string{"absent.txt", "hd"} {
			if _, err := asset.Load(loader, text, name); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s: error for %s = %v", server, name, err)
			}
		}
		if info, err := fs.Stat(files, "hd/intro.txt"); err != nil || info.Name() != "intro.txt" || info.Size() != 6 || info.ModTime().Unix() != 1e9 {
			t.Errorf("%s: Stat = %v, %v", server, info, err)
		}
		loader.Close()
	}
}

func TestNamesCannotLeaveTheFolder(t *testing.T) {
	files := folderOf(t.Context(), t, http.FileServerFS(site).ServeHTTP)
	for name, want := range map[string]error{
		"../private.txt": fs.ErrInvalid, "/private.txt": fs.ErrInvalid, `..\private.txt`: fs.ErrInvalid,
		"%2e%2e/private.txt": fs.ErrNotExist, "..%2fprivate.txt": fs.ErrNotExist,
	} {
		if data, err := fs.ReadFile(files, name); !errors.Is(err, want) {
			t.Errorf("%s = %q, %v; want %v", name, data, err, want)
		}
	}
}

func TestAServerFaultIsNotAMissingFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	files := folderOf(ctx, t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			cancel()
			<-r.Context().Done()
		}
		w.WriteHeader(http.StatusBadGateway)
	})
	if _, err := fs.Stat(files, "a.txt"); !errors.Is(err, remote.ErrStatus) || errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "502") {
		t.Errorf("error = %v", err)
	}
	if _, err := files.Open("a.txt"); !errors.Is(err, context.Canceled) {
		t.Errorf("error once cancelled = %v", err)
	}
}
