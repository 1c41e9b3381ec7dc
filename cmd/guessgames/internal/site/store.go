package site

import (
	"crypto/rand"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

// store keeps games, uploads and the daily seed in a SQLite file of bounded size.
// Each change is one statement, and is on the disk when its method returns.
//
// Uploads may fill half of the file, and stay until their owner deletes them.
// Once the file is seven eighths full, the games that have been idle longest are
// dropped. If none is idle, nothing new is taken, and games under way grow into
// the last eighth.
type store struct {
	db   *sql.DB
	size int64 // in bytes
	now  func() time.Time
	// dailySeed orders the daily puzzles. Whoever knows it can work them all out.
	dailySeed uint64
}

const (
	applicationID = 0x67677331 // tells the file from another program's
	storeVersion  = 1
	pageSize      = 4096
	minIdle       = time.Hour // after its last move, a game is safe for this long
)

// schema takes the application's id, the version and the daily seed.
const schema = `BEGIN;
	CREATE TABLE site (daily_seed BLOB NOT NULL);
	CREATE TABLE games (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, saved INTEGER NOT NULL, session TEXT NOT NULL);
	CREATE INDEX games_by_saved ON games (saved);
	CREATE TABLE uploads (list TEXT PRIMARY KEY, settings TEXT NOT NULL, name TEXT NOT NULL, content BLOB NOT NULL);
	PRAGMA application_id = %d; PRAGMA user_version = %d; INSERT INTO site VALUES (x'%x'); COMMIT`

var (
	errConflict = errors.New("another request saved first")
	errNotSaved = errors.New("not saved")
)

// openStore opens the file, and makes it and its folder if need be.
func openStore(path string, size int64, now func() time.Time) (*store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// The file holds secrets, and SQLite would let other users read it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	}
	const name = "file:%s?_pragma=busy_timeout(5000)&_pragma=max_page_count(%d)&_pragma=synchronous(full)&_pragma=journal_size_limit(%d)"
	db, err := sql.Open("sqlite", fmt.Sprintf(name, url.PathEscape(path), size/pageSize, 4<<20))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // requests then take turns, and none finds the file locked
	s := &store{db: db, size: size, now: now}
	if err := s.prepare(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// prepare gives an empty file its tables, and reads the seed. It changes no file that it refuses.
func (s *store) prepare() error {
	var application, version, tables int
	const header = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`
	err := s.db.QueryRow(header).Scan(&application, &version, &tables)
	seed := make([]byte, 8)
	switch {
	case err != nil:
	case tables == 0:
		rand.Read(seed)
		_, err = s.db.Exec(fmt.Sprintf(schema, applicationID, storeVersion, seed))
	case application != applicationID:
		err = errors.New("it is the database of another program")
	case version > storeVersion:
		err = fmt.Errorf("it has version %d, which needs a newer release of guessgames", version)
	}
	if err != nil {
		return err
	}
	if err := s.db.QueryRow(`PRAGMA journal_mode = WAL; SELECT daily_seed FROM site WHERE length(daily_seed) = 8`).Scan(&seed); err != nil {
		return err
	}
	s.dailySeed = binary.BigEndian.Uint64(seed)
	return nil
}

// game returns a session and its revision, or sql.ErrNoRows.
func (s *store) game(id string) (session []byte, revision int, err error) {
	err = s.db.QueryRow(`SELECT session, revision FROM games WHERE id = ?`, id).Scan(&session, &revision)
	return session, revision, err
}

// saveGame stores a session and adds 1 to its revision, if that is still the one
// given, which is 0 for a new id. Otherwise it returns errConflict.
func (s *store) saveGame(id string, session []byte, revision int) error {
	if err := s.makeRoom(0); err != nil && revision == 0 {
		return err
	}
	const save = `INSERT INTO games VALUES (?1, ?2 + 1, ?3, ?4)
		ON CONFLICT DO UPDATE SET revision = ?2 + 1, saved = ?3, session = ?4 WHERE revision = ?2`
	return s.write(errConflict, save, id, revision, s.now().Unix(), string(session))
}

// makeRoom drops idle games until so many more bytes would leave the last eighth free.
func (s *store) makeRoom(bytes int) error {
	const drop = `DELETE FROM games WHERE id IN (SELECT id FROM games WHERE saved <= ? ORDER BY saved LIMIT 20)`
	for {
		var pages int64
		err := s.db.QueryRow(`SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count`).Scan(&pages)
		if err != nil || pages*pageSize+int64(bytes) <= s.size/8*7 {
			return err
		}
		if err := s.write(errNotSaved, drop, s.now().Add(-minIdle).Unix()); err != nil {
			return err
		}
	}
}

// addUpload stores a new upload, unless uploads would then fill over half of the file.
func (s *store) addUpload(list string, u upload) error {
	if err := s.makeRoom(len(u.content)); err != nil {
		return err
	}
	const add = `INSERT INTO uploads SELECT ?1, ?2, ?3, ?4
		WHERE (SELECT total(length(settings) + length(name) + length(content)) FROM uploads) + length(?4) <= ?5`
	return s.write(errNotSaved, add, list, u.settings.query(), u.name, u.content, s.size/2)
}

// settings returns those of an upload, or sql.ErrNoRows.
func (s *store) settings(list string) (fields, error) {
	var query string
	if err := s.db.QueryRow(`SELECT settings FROM uploads WHERE list = ?`, list).Scan(&query); err != nil {
		return nil, err
	}
	form, err := url.ParseQuery(query)
	return uploadDefaults.with(form), err
}

// file returns the name and the content of an upload, or sql.ErrNoRows.
func (s *store) file(list string) (name string, content []byte, err error) {
	err = s.db.QueryRow(`SELECT name, content FROM uploads WHERE list = ?`, list).Scan(&name, &content)
	return name, content, err
}

func (s *store) changeUpload(list string, settings fields) error {
	return s.write(sql.ErrNoRows, `UPDATE uploads SET settings = ? WHERE list = ?`, settings.query(), list)
}

func (s *store) deleteUpload(list string) error {
	return s.write(sql.ErrNoRows, `DELETE FROM uploads WHERE list = ?`, list)
}

// write runs a statement, and returns ifNone if it changed no row.
func (s *store) write(ifNone error, statement string, args ...any) error {
	result, err := s.db.Exec(statement, args...)
	if err != nil {
		return fmt.Errorf("%w: %w", errNotSaved, err)
	}
	if rows, _ := result.RowsAffected(); rows == 0 { // SQLite always knows the count
		return ifNone
	}
	return nil
}
