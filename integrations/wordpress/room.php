<?php
/** A shortcode with a server's address is a live room. */

namespace MonkeyGames;

defined( 'ABSPATH' ) || exit;

const GAME_IDS = array(
	'jungle-board'  => 'jungle',
	'monkey-barrel' => 'barrel',
	'banana-battle' => 'battle',
);

const ROOM_ATTRIBUTES = array( 'players', 'names', 'options', 'preset', 'clock', 'theme', 'pace', 'lang' );

/**
 * Gives the room's frame, and a list of what it could not use. Any author may name a server, so no script of that
 * server runs in the blog's own page, and the frame may not lead the page away.
 */
function room( string $tag, array $values ): array {
	if ( ! preg_match( '#^https?://[\w.:~%/\[\]-]+$#iD', $values['server'] ) ) {
		return array( '', array( 'server=' . $values['server'] ) );
	}
	$query = array( 'game' => GAME_IDS[ $tag ] ) + array_intersect_key( $values, array_flip( ROOM_ATTRIBUTES ) );
	if ( 0 !== stripos( get_bloginfo( 'language' ), 'en' ) ) {
		$query += array( 'lang' => get_bloginfo( 'language' ) );
	}
	$frame = sprintf(
		'<iframe src="%s" title="%s" width="100%%" height="740" style="border:0" sandbox="allow-scripts allow-same-origin allow-popups" allow="fullscreen; clipboard-write"></iframe>',
		escaped( rtrim( $values['server'], '/' ) . '/?' . http_build_query( $query, '', '&' ) ),
		TITLES[ $tag ]
	);
	return array( $frame, array_diff( array_keys( $values ), ROOM_ATTRIBUTES, array( 'server' ) ) );
}
