package remote_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/asset/remote"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a client and a server on loopback. The test is the game goroutine.
type rig struct {
	*remote.Client
	posts queue
	url   string
}

func serve(t *testing.T, options remote.Options, handler http.HandlerFunc) rig {
	server := httptest.NewServer(handler)
	options.HTTP = server.Client()
	r := rig{posts: make(queue, 16), url: server.URL}
	r.Client = remote.NewClient(r.posts, options)
	t.Cleanup(server.Close)
	t.Cleanup(r.Close)
	return r
}

func (r rig) await(t *testing.T, request remote.Request) (response remote.Response, err error) {
	called := false
	r.Do(t.Context(), request, func(got remote.Response, gotErr error) { response, err, called = got, gotErr, true })
	for !called {
		(<-r.posts)()
	}
	return response, err
}

func (r rig) runPosts() {
	for len(r.posts) > 0 {
		(<-r.posts)()
	}
}

func flush(w http.ResponseWriter, text string) {
	fmt.Fprint(w, text)
	_ = http.NewResponseController(w).Flush()
}

func TestHeadersAndBodyReachTheServer(t *testing.T) {
	r := serve(t, remote.Options{Header: http.Header{"X-Game": {"ours"}, "x-level": {"1"}}}, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("X-Rank", "3")
		fmt.Fprint(w, r.Method, r.Header["X-Game"], r.Header["X-Level"], string(body))
	})
	got, err := r.await(t, remote.Request{Method: http.MethodPut, URL: r.url, Header: http.Header{"X-Level": {"2"}}, Body: []byte("save")})
	if err != nil || string(got.Body) != "PUT[ours] [2]save" || got.Header.Get("X-Rank") != "3" {
		t.Errorf("response = %q with %v, error = %v", got.Body, got.Header, err)
	}
	if _, err := r.await(t, remote.Request{URL: r.url, Header: http.Header{"X-Name": {"a\r\nX-Admin: 1"}}}); err == nil {
		t.Error("a header with a line break was sent")
	}
}

func TestFailuresNameTheAddressButNoSecret(t *testing.T) {
	r := serve(t, remote.Options{MaxBytes: 1000}, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/busy":
			http.Error(w, "try later", http.StatusServiceUnavailable)
		case "/silent":
			<-r.Context().Done()
		case "/stalls":
			flush(w, "a start")
			<-r.Context().Done()
		case "/stated":
			w.Header().Set("Content-Length", "1001")
			flush(w, "")
			<-r.Context().Done()
		case "/endless":
			for r.Context().Err() == nil {
				flush(w, "and more")
			}
		case "/packed":
			w.Header().Set("Content-Encoding", "gzip")
			z := gzip.NewWriter(w)
			fmt.Fprint(z, strings.Repeat("0", 100000))
			z.Close()
		case "/cut":
			w.Header().Set("Content-Length", "100")
			flush(w, "a start")
		case "/dropped":
			panic(http.ErrAbortHandler)
		}
	})
	for path, want := range map[string]error{
		"/busy": remote.ErrStatus, "/silent": remote.ErrTimeout, "/stalls": remote.ErrTimeout, "/cut": io.ErrUnexpectedEOF,
		"/stated": remote.ErrTooLarge, "/endless": remote.ErrTooLarge, "/packed": remote.ErrTooLarge, "/dropped": io.EOF,
	} {
		request := remote.Request{URL: strings.Replace(r.url, "//", "//me:secret@", 1) + path + "?token=secret"}
		if errors.Is(want, remote.ErrTimeout) {
			request.Timeout = 30 * time.Millisecond
		}
		got, err := r.await(t, request)
		if !errors.Is(err, want) || !strings.Contains(err.Error(), r.url+path) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: error = %v, want %v", path, err, want)
		}
		if answered := got.Status == 503 && string(got.Body) == "try later\n"; answered != (path == "/busy") {
			t.Errorf("%s: response = %v", path, got)
		}
	}
}

func TestABodyOfJustTheLimitIsAccepted(t *testing.T) {
	r := serve(t, remote.Options{MaxBytes: 1}, func(w http.ResponseWriter, _ *http.Request) { flush(w, "four") })
	if got, err := r.await(t, remote.Request{URL: r.url, MaxBytes: 4}); err != nil || string(got.Body) != "four" {
		t.Errorf("body = %q, error = %v", got.Body, err)
	}
}

func TestABadURLFailsThroughTheCallback(t *testing.T) {
	r := serve(t, remote.Options{}, func(http.ResponseWriter, *http.Request) { t.Error("a request was sent") })
	for _, url := range []string{"", "scores/top", "http://", r.url + "/%zz", strings.Replace(r.url, "http", "ftp", 1)} {
		if _, err := r.await(t, remote.Request{URL: url}); err == nil {
			t.Errorf("%q was accepted", url)
		}
	}
}

func TestProgressRisesToTheWholeBeforeTheCallback(t *testing.T) {
	for length, first := range map[string]remote.Progress{"8": {Bytes: 2, Total: 8}, "": {Bytes: 2}} {
		seen := make(chan struct{}, 16)
		r := serve(t, remote.Options{}, func(w http.ResponseWriter, _ *http.Request) {
			if length != "" {
				w.Header().Set("Content-Length", length)
			}
			flush(w, "12")
			<-seen
			flush(w, "345678")
		})
		var reports []remote.Progress
		_, err := r.await(t, remote.Request{URL: r.url, OnProgress: func(p remote.Progress) {
			reports = append(reports, p)
			seen <- struct{}{}
		}})
		if err != nil || reports[0] != first || reports[len(reports)-1].Fraction() != 1 || len(r.posts) > 0 {
			t.Errorf("reports = %v, error = %v", reports, err)
		}
	}
}

func TestNothingIsCalledOnceCancelledOrClosed(t *testing.T) {
	for _, closing := range []bool{false, true} {
		arrived, dropped := make(chan struct{}), make(chan struct{})
		r := serve(t, remote.Options{}, func(_ http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/slow" {
				close(arrived)
				<-r.Context().Done()
				close(dropped)
			}
		})
		ctx, cancel := context.WithCancel(t.Context())
		late := func(remote.Response, error) { t.Error("a late callback") }
		r.Get(ctx, r.url+"/slow", late)
		r.Do(ctx, remote.Request{URL: r.url, OnProgress: func(remote.Progress) { t.Error("late progress") }}, late)
		<-arrived
		waiting := []func(){<-r.posts, <-r.posts}

		if closing {
			r.Close()
		} else {
			cancel()
		}
		r.Get(ctx, r.url, late)
		<-dropped
		for _, f := range waiting {
			f()
		}
		r.Close()
		r.runPosts()
		cancel()
	}
}

func TestASlowRequestDoesNotHoldUpAFastOne(t *testing.T) {
	release := make(chan struct{})
	r := serve(t, remote.Options{}, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			<-release
		}
		fmt.Fprint(w, r.URL.Path)
	})
	var order []string
	for _, path := range []string{"/slow", "/fast"} {
		r.Get(t.Context(), r.url+path, func(got remote.Response, _ error) { order = append(order, string(got.Body)) })
	}
	(<-r.posts)()
	close(release)
	(<-r.posts)()
	if !slices.Equal(order, []string{"/fast", "/slow"}) {
		t.Errorf("order = %v", order)
	}
}
