// Debian's WordPress in a temporary folder: PHP on loopback, MariaDB on a socket there, and no way out for either.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { needDebianPackages } from './debian.js';

export const PASSWORD = 'only for this test';

const config = (socket) => `<?php
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');`;

const install = (origin) => `
define('WP_INSTALLING', true);
define('WP_SITEURL', '${origin}');
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
switch_theme('twentytwentythree');`;

/** Unlike a block theme, a classic one has sent the head before it meets a shortcode. */
const CLASSIC_THEME = `<!doctype html><html lang="en"><head><meta charset="utf-8"><?php wp_head(); ?></head><body>
<?php while (have_posts()) { the_post(); echo '<div class="entry-content">'; the_content(); echo '</div>'; } ?>
<?php wp_footer(); ?></body></html>`;

/** `stop` is also run if this process ends or is interrupted first. */
export async function startWordPress() {
  needDebianPackages(
    ...['wordpress', 'wordpress-theme-twentytwentythree', 'php-cli', 'php-mysql', 'php-xml'],
    ...['mariadb-server-core', 'mariadb-client-core'],
  );
  const folder = mkdtempSync(join(tmpdir(), 'monkey-wordpress-'));
  const [site, socket] = [join(folder, 'site'), join(folder, 'socket')];
  const servers = [];

  function stop() {
    for (const server of servers.splice(0)) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

  /** Gives what the server said to show that it is ready. */
  async function start(command, flags, ready) {
    const server = spawn(command, flags, { cwd: site, stdio: ['ignore', 'ignore', 'pipe'] });
    servers.push(server);
    let said = '';
    const found = await Promise.race([
      new Promise((resolve) =>
        server.stderr.on('data', (text) => ready.test((said += text)) && resolve(ready.exec(said))),
      ),
      once(server, 'close').then(() => undefined),
    ]);
    if (!found) throw new Error(`${command} stopped:\n${said}`);
    return found[0];
  }

  function write(path, text) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
  }

  const php = (code) => execFileSync('php', ['-r', code], { cwd: site, encoding: 'utf8' });

  try {
    execFileSync('cp', ['-RL', '/usr/share/wordpress', site]);
    write('wp-config.php', config(socket));
    write('wp-content/mu-plugins/offline.php', OFFLINE);
    write('wp-content/themes/classic/style.css', '/* Theme Name: Classic */');
    write('wp-content/themes/classic/index.php', CLASSIC_THEME);
    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
    await start(
      '/usr/sbin/mariadbd',
      [...database, `--socket=${socket}`, '--skip-networking'],
      /ready for connections/,
    );
    const origin = await start('php', ['-q', '-S', '127.0.0.1:0'], /http:\/\/[\d.:]+(?=\))/);
    php(install(origin));
    const log = join(site, 'wp-content/debug.log');
    return {
      origin,
      stop,
      run: (code) => php(`require 'wp-load.php'; ${code}`),
      /** What PHP has had to say about the plugin. */
      warnings: () =>
        (existsSync(log) ? readFileSync(log, 'utf8') : '').split('\n').filter((line) => /monkey-?games/i.test(line)),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
