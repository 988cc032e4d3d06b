// Package staticsite builds a game for the web and serves it with Python's http.server, which
// compresses nothing. It counts what any browser then downloads.
package staticsite
