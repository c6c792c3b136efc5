<?php
/** Reads a shortcode's attributes, whatever an editor has done to them, and writes them safely. */

namespace MonkeyGames;

defined( 'ABSPATH' ) || exit;

/** Nothing else reaches the element, so an author cannot add a handler or a style. The element checks the values. */
const ATTRIBUTES = array( 'players', 'names', 'options', 'preset', 'seed', 'record', 'link', 'mode', 'move', 'seat', 'marks', 'caption', 'alt', 'goal', 'daily', 'autoplay', 'pace', 'save', 'theme', 'sound', 'lang', 'server', 'clock' );

/** These need no value, and one that means "no" leaves them out. */
const SWITCHES = array( 'autoplay', 'sound', 'daily' );

/** Undoes the breaks, hard spaces and curled quotes that would split `players="human, bot"` in two. */
function straightened( string $written ): string {
	$double = '(?:[“”„″«»"]|&quot;|&#(?:822[012]|8243);)';
	$single = '(?:[‘’′\']|&#(?:0?39|821[67]|8242);)';
	$spaced = preg_replace( array( '/<br ?\/?>\n?|<\/?p>/', '/&nbsp;|\x{a0}/u' ), array( "\n", ' ' ), $written );
	return preg_replace_callback(
		"/=\s*(?|\"([^\"]*)\"(?=\s|$)|$double(.*?)$double(?=\s|$)|$single(.*?)$single(?=\s|$))/su",
		fn( $quoted ) => '="' . strtr( $quoted[1], array( '"' => '&quot;', '<' => '&lt;' ) ) . '"',
		$spaced ?? $written
	) ?? $written;
}

/** Gives the element's attributes as plain text by name, and a list of whatever else was written. */
function sort_attributes( array $given ): array {
	$values = array();
	$unread = array();
	foreach ( $given as $name => $value ) {
		$value = html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		if ( is_int( $name ) && in_array( strtolower( $value ), SWITCHES, true ) ) {
			$values[ strtolower( $value ) ] = '';
		} elseif ( ! in_array( $name, ATTRIBUTES, true ) ) {
			$unread[] = is_int( $name ) ? $value : $name;
		} elseif ( ! in_array( $name, SWITCHES, true ) || ! preg_match( '/^(false|no|off|0)$/i', $value ) ) {
			$values[ $name ] = $value;
		}
	}
	return array( $values, $unread );
}

/** Unlike esc_attr(), it keeps the text exact, and leaves no bracket or line end for a later filter to act on. */
function escaped( string $text ): string {
	return strtr(
		htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;' )
	);
}
