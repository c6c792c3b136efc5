<?php
/**
 * Plugin Name: Monkey Games
 * Description: Three board games for your posts. Write [jungle-board], [monkey-barrel] or [banana-battle] where one should stand.
 * Version: (set by the build)
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace MonkeyGames;

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/attributes.php';
require_once __DIR__ . '/room.php';

/** A game's shortcode, its element and its script all have one name. */
const TITLES = array(
	'jungle-board'  => 'Poo Fling King',
	'monkey-barrel' => 'Barrel of Monkeys',
	'banana-battle' => 'Battle for Banana',
);

/** The post whose text is being shown, or 0 in a widget or a template. */
function host_post(): int {
	return doing_filter( 'the_content' ) ? (int) get_the_ID() : 0;
}

function link_to_game( string $tag ): string {
	$address = host_post() ? get_permalink( host_post() ) : home_url( '/' );
	return sprintf( '<a href="%s">Play %s</a>', esc_url( $address ), TITLES[ $tag ] );
}

/** A post also shows on the front page and in archives. Its saves and its links belong to the post, wherever it is. */
function defaults(): array {
	if ( ! host_post() ) {
		return array();
	}
	$save = array( 'save' => sprintf( 'wordpress-%d-%d', get_current_blog_id(), host_post() ) );
	return is_singular() ? $save : $save + array( 'link' => get_permalink( host_post() ) );
}

/** Readers can do nothing about a slip in a shortcode, so only those who may edit it are told. */
function complaint( string $tag, array $unread ): string {
	$may_edit = host_post() ? current_user_can( 'edit_post', host_post() ) : current_user_can( 'edit_theme_options' );
	if ( ! $unread || ! $may_edit ) {
		return '';
	}
	return sprintf(
		'<p role="alert">The %s shortcode cannot use <code>%s</code>. Its attributes are %s. Put each value in quotes, with no square bracket inside. Readers do not see this note.</p>',
		$tag,
		escaped( implode( ' ', $unread ) ),
		implode( ', ', ATTRIBUTES )
	);
}

/** Adds the script of the shortcode's language, or else of the site's. `pt_BR` takes `pt-BR` and `pt`, where the plugin has them. */
function enqueue_language( string $lang ): void {
	$tag = strtr( $lang, '_', '-' );
	foreach ( glob( __DIR__ . '/embed/lang/*.js' ) as $file ) {
		$own = basename( $file, '.js' );
		if ( 0 === stripos( "$tag-", "$own-" ) ) {
			wp_enqueue_script( "monkey-games-lang-$own", plugins_url( "embed/lang/$own.js", __FILE__ ), array(), filemtime( $file ), true );
		}
	}
}

function game( string $tag, array $given, string $record ): string {
	if ( is_feed() ) {
		return '<p>' . link_to_game( $tag ) . '</p>';
	}
	list( $values, $unread ) = sort_attributes( $given );
	if ( isset( $values['server'] ) ) {
		list( $frame, $unused ) = room( $tag, $values );
		return '<div class="monkey-games">' . complaint( $tag, array_merge( $unread, $unused ) ) . $frame . '</div>';
	}
	enqueue_language( $values['lang'] ?? get_bloginfo( 'language' ) );
	$script = "embed/$tag.js";
	wp_enqueue_script( "monkey-games-$tag", plugins_url( $script, __FILE__ ), array(), filemtime( __DIR__ . "/$script" ), true );

	// The element reads a record through the paragraphs, breaks and curled quotes that WordPress has put in it.
	if ( '' !== trim( wp_strip_all_tags( $record ) ) ) {
		$values['record'] = $record;
	}
	$attributes = '';
	foreach ( $values + defaults() as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, escaped( $value ) );
	}
	return sprintf(
		'<div class="monkey-games"><style>%1$s:not(:defined){display:block;min-height:var(--mg-height,680px)}</style>%2$s<%1$s%3$s><p slot="fallback">%4$s<noscript> (needs JavaScript)</noscript></p></%1$s></div>',
		$tag,
		complaint( $tag, $unread ),
		$attributes,
		link_to_game( $tag )
	);
}

function shortcode( $given, $content, string $tag ): string {
	$given   = $given ? (array) $given : array();
	$content = (string) $content;
	// WordPress pairs a lone shortcode with the closing tag of a later one, and hands over the post between them.
	if ( preg_match( '/\[' . $tag . '[\s\]\/]/', $content ) ) {
		return game( $tag, $given, '' ) . do_shortcode( $content . "[/$tag]" );
	}
	return game( $tag, $given, $content );
}

/** Only this filter sees the attributes as they were written. `$parts` are the groups of get_shortcode_regex(). */
function mended_shortcode( $output, $tag, $given, $parts ) {
	if ( false !== $output || ! isset( TITLES[ $tag ] ) ) {
		return $output;
	}
	return $parts[1] . shortcode( shortcode_parse_atts( straightened( $parts[3] ) ), $parts[5], $tag ) . $parts[6];
}

function register(): void {
	foreach ( array_keys( TITLES ) as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\shortcode' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\mended_shortcode', 20, 4 );
}

add_action( 'init', __NAMESPACE__ . '\register' );
