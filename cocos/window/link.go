package window

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/gocos/gocos/cocos/mobile"
)

// OpenLink opens an http, https or mailto link in the player's browser or mail program. Any other
// text is an error, and nothing is opened, so a link may come from a file or another player. The
// system is handed the link as it is, percent-encoded where needed, and never through a shell.
//
// It does not wait, and logs a failure of the system's. A page opens the link in a new tab, at the
// next click or key if there has not just been one. A phone's native code is asked to "openLink".
func (w *Window) OpenLink(link string) error {
	safe, err := safeLink(link)
	if err != nil {
		return fmt.Errorf("window: OpenLink %.80q: %w", link, err)
	}
	if host := mobile.HostOf(w.director); host != nil {
		host.Call(context.Background(), "openLink", safe, func(_ string, err error) { w.reportLink(err) })
		return nil
	}
	w.backend.openLink(safe)
	return nil
}

// reportLink may be called by any goroutine.
func (w *Window) reportLink(err error) {
	if err != nil {
		w.director.Logger().Warn("window: the link could not be opened", "error", err)
	}
}

// safeLink returns a link that starts with its scheme, and has only the characters of RFC 3986.
func safeLink(link string) (string, error) {
	const longestLink = 8000 // which RFC 9110 asks everything to take
	if strings.ContainsFunc(link, unicode.IsControl) {
		return "", errors.New("it has a control character; percent-encode that")
	}
	var encoded strings.Builder
	for _, b := range []byte(strings.TrimSpace(link)) {
		if b > '~' || strings.IndexByte(" \"<>\\^`{|}", b) >= 0 {
			fmt.Fprintf(&encoded, "%%%02X", b)
		} else {
			encoded.WriteByte(b)
		}
	}
	safe := encoded.String()
	if len(safe) > longestLink {
		return "", fmt.Errorf("it is over %d bytes long; shorten it", longestLink)
	}
	parsed, err := url.Parse(safe)
	if err != nil {
		return "", fmt.Errorf("it is not a link: %w", errors.Unwrap(err))
	}
	switch web := parsed.Scheme == "http" || parsed.Scheme == "https"; {
	case web && parsed.Hostname() == "":
		return "", errors.New("it names no host; write it like https://example.com/")
	case parsed.Scheme == "mailto":
		err = checkMail(safe)
	case !web:
		return "", errors.New("it must start with https://, mailto: or http://")
	}
	return parsed.Scheme + safe[len(parsed.Scheme):], err
}

// checkMail allows only plain fields, as some mail programs attach any file that a link names.
func checkMail(link string) error {
	_, fields, _ := strings.Cut(link, "?")
	if address := link[len("mailto:"):]; strings.HasPrefix(address, "/") {
		return errors.New("it has a slash after mailto:; write it like mailto:help@example.com")
	}
	for field := range strings.FieldsFuncSeq(fields, func(r rune) bool { return r == '&' || r == ';' || r == '?' }) {
		name, _, named := strings.Cut(field, "=")
		if named && !slices.Contains([]string{"to", "cc", "bcc", "subject", "body"}, strings.ToLower(name)) {
			return fmt.Errorf("it has the field %.20q; use only to, cc, bcc, subject and body", name)
		}
	}
	return nil
}
