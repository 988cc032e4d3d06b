package remote

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"time"
)

var (
	// ErrTimeout is wrapped by the error of a request that outlasted its time-out.
	ErrTimeout = errors.New("timed out")
	// ErrTooLarge is wrapped by the error of a response past its size limit.
	ErrTooLarge = errors.New("the response is too large")
	// ErrStatus is wrapped by the error of a response whose status is not 2xx.
	ErrStatus = errors.New("the server answered")
)

// Options configures a [Client] or a [Folder].
type Options struct {
	// HTTP sends the requests. Nil means [http.DefaultClient].
	HTTP *http.Client
	// Header is sent with every request.
	Header http.Header
	// Timeout is the longest that a request may take, its response's body included, by
	// the wall clock. Zero means a minute.
	Timeout time.Duration
	// MaxBytes is the size of the largest body that is accepted, once decompressed. Zero
	// means 64 MiB.
	MaxBytes int64
}

func (o Options) withDefaults(call string) Options {
	if o.Timeout < 0 || o.MaxBytes < 0 {
		panic("remote: " + call + ": Timeout or MaxBytes is negative; use zero for the default")
	}
	return Options{cmp.Or(o.HTTP, http.DefaultClient), o.Header.Clone(), cmp.Or(o.Timeout, time.Minute), cmp.Or(o.MaxBytes, 64<<20)}
}

// Request is one HTTP request.
type Request struct {
	// Method is such as [http.MethodPost]. Empty means GET.
	Method string
	// URL starts with http:// or https://. In a browser it may be relative to the page.
	URL string
	// Header adds to that of the client's [Options], and replaces it key by key.
	Header http.Header
	// Body is what is sent. It must not change until the request is over.
	Body []byte
	// Timeout and MaxBytes, unless zero, replace those of the client's [Options].
	Timeout  time.Duration
	MaxBytes int64
	// OnProgress, if set, runs on the game goroutine as the response's body arrives,
	// with only the latest count when several are due, and never after the callback.
	OnProgress func(Progress)
}

// Response is a server's whole answer.
type Response struct {
	Status int // such as 200; 0 if no whole answer came
	Header http.Header
	Body   []byte
}

// Progress is how much of a response's body has arrived.
type Progress struct {
	Bytes int64
	Total int64 // 0 while it is not known
}

// Fraction returns the share that has arrived, from 0 to 1, or 0 while the total is not
// known.
func (p Progress) Fraction() float64 {
	if p.Total == 0 {
		return 0
	}
	return float64(p.Bytes) / float64(p.Total)
}

// answer is a Response with what Folder needs besides.
type answer struct {
	Response
	length int64    // as stated, or -1
	url    *url.URL // after redirects
}

// fetch makes a request and waits for it, calling OnProgress on its own goroutine.
func (o Options) fetch(ctx context.Context, r Request) (answer, error) {
	r.Method, r.Timeout, r.MaxBytes = cmp.Or(r.Method, http.MethodGet), cmp.Or(r.Timeout, o.Timeout), cmp.Or(r.MaxBytes, o.MaxBytes)
	address, err := parseURL(r.URL)
	if err != nil {
		return answer{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, r.Timeout, ErrTimeout)
	defer cancel()
	a, err := o.exchange(ctx, r, address)
	switch {
	case err != nil && errors.Is(context.Cause(ctx), ErrTimeout):
		err = fmt.Errorf("%w after %v; check the connection or raise Timeout", ErrTimeout, r.Timeout)
	case err == nil && a.Status/100 != 2:
		err = fmt.Errorf("%w %d %s", ErrStatus, a.Status, http.StatusText(a.Status))
	case err == nil:
		return a, nil
	}
	// A password or a query may be a secret, and errors end up in logs.
	return a, fmt.Errorf("remote: %s %s://%s%s: %w", r.Method, address.Scheme, address.Host, address.EscapedPath(), withoutURL(err))
}

func (o Options) exchange(ctx context.Context, r Request, address *url.URL) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, r.Method, address.String(), bytes.NewReader(r.Body))
	if err != nil {
		return answer{}, err
	}
	maps.Copy(request.Header, canonical(o.Header))
	maps.Copy(request.Header, canonical(r.Header))
	response, err := o.HTTP.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	var body []byte
	if r.Method != http.MethodHead {
		if body, err = readBody(response, r); err != nil {
			return answer{}, err
		}
	}
	if response.Request != nil {
		address = response.Request.URL
	}
	return answer{Response{response.StatusCode, response.Header, body}, response.ContentLength, address}, nil
}

func readBody(response *http.Response, r Request) ([]byte, error) {
	total := max(response.ContentLength, 0)
	if response.Header.Get("Content-Encoding") != "" {
		total = 0 // a browser unpacks the body and leaves its packed length
	}
	var body []byte
	for chunk := make([]byte, 32<<10); max(total, int64(len(body))) <= r.MaxBytes; {
		n, err := response.Body.Read(chunk)
		body = append(body, chunk[:n]...)
		size, whole := int64(len(body)), errors.Is(err, io.EOF)
		if size > r.MaxBytes {
			break
		} else if err != nil && !whole {
			return nil, fmt.Errorf("the response was cut short after %d bytes: %w", size, err)
		}
		if whole {
			total = size
		} else if size > total {
			total = 0
		}
		if r.OnProgress != nil {
			r.OnProgress(Progress{size, total})
		}
		if whole {
			return body, nil
		}
	}
	return nil, fmt.Errorf("%w for the limit of %d bytes; raise MaxBytes if it is wanted", ErrTooLarge, r.MaxBytes)
}

func canonical(header http.Header) http.Header {
	out := http.Header{}
	for key, values := range header {
		out[http.CanonicalHeaderKey(key)] = values
	}
	return out
}

func parseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("remote: the URL is not valid: %w", withoutURL(err))
	}
	if page, err := url.Parse(pageURL()); err == nil && page.IsAbs() {
		address = page.ResolveReference(address)
	}
	if address.Scheme != "http" && address.Scheme != "https" || address.Host == "" {
		address.User, address.RawQuery = nil, ""
		return nil, fmt.Errorf("remote: %q is not a web address; start it with https:// or http:// and a host", address)
	}
	return address, nil
}

func withoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return wrapper.Err
	}
	return err
}
