// Lets FreeCol 1.0.0's computer players play each other with no display, for freecol.py.
// Its own --headless switch fails at start-up, so this starts its server directly.
//
// Arguments: FreeCol's data folder, the seed, the number of turns, the map's width and height.

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.sf.freecol.FreeCol;
import net.sf.freecol.common.FreeColSeed;
import net.sf.freecol.common.i18n.Messages;
import net.sf.freecol.common.io.FreeColDirectories;
import net.sf.freecol.common.io.FreeColRules;
import net.sf.freecol.common.model.Game;
import net.sf.freecol.common.model.Player;
import net.sf.freecol.common.model.Specification;
import net.sf.freecol.common.option.MapGeneratorOptions;
import net.sf.freecol.server.FreeColServer;
import net.sf.freecol.server.model.ServerGame;

class HeadlessFreeCol {
    // The server logs each change of turn while no player is moving, which is the time to count.
    static final Logger GAME_LOG = Logger.getLogger(ServerGame.class.getName());

    public static void main(String[] arguments) throws Exception {
        // FreeCol's threads would keep a broken game alive for ever.
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Logger.getGlobal().getParent().setLevel(Level.SEVERE);
        FreeColSeed.setFreeColSeed(arguments[1]);
        int turns = Integer.parseInt(arguments[2]);

        var classic = classicRules(arguments[0]);
        classic.setInteger(MapGeneratorOptions.MAP_WIDTH, Integer.parseInt(arguments[3]));
        classic.setInteger(MapGeneratorOptions.MAP_HEIGHT, Integer.parseInt(arguments[4]));
        // Unlisted, and on any free port of this machine alone.
        var host = new FreeColServer(false, true, classic, InetAddress.getLoopbackAddress(), 0, "");
        host.startGame();
        Game world = host.getGame();

        GAME_LOG.setLevel(Level.FINEST);
        GAME_LOG.setFilter(entry -> {
            if (entry.getMessage().startsWith("Turn is now")) {
                report(world);
                if (world.getTurn().getNumber() > turns) Runtime.getRuntime().halt(0);
            }
            return false;
        });
        report(world);
        // With no client to do so, wake the first player. Each then hands on to the next.
        Player opener = world.getFirstPlayer();
        world.setCurrentPlayer(opener);
        host.getAIPlayer(opener).setCurrentPlayerHandler(opener);

        for (int seen = 0; seen < world.getTurn().getNumber(); TimeUnit.MINUTES.sleep(10)) {
            seen = world.getTurn().getNumber();
        }
        throw new IllegalStateException("FreeCol is stuck on turn " + world.getTurn().getNumber());
    }

    /** The classic rules, with FreeCol's default difficulty and national advantages. */
    static Specification classicRules(String dataFolder) {
        FreeColDirectories.setDataDirectory(dataFolder);
        Messages.loadMessageBundle(FreeCol.getLocale());
        FreeColRules.loadRules();
        FreeCol.setRules("classic");
        return FreeCol.loadSpecification(
            FreeCol.getRulesFile(), FreeCol.getAdvantages(), FreeCol.getDifficulty());
    }

    /** Prints the CPU seconds used so far, the colonies and the units. */
    static void report(Game world) {
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        List<Player> players = world.getLivePlayerList();
        System.out.println(List.of(
            system.getProcessCpuTime() / 1e9,
            players.stream().filter(Player::isEuropean).mapToInt(Player::getSettlementCount).sum(),
            players.stream().mapToInt(Player::getUnitCount).sum()));
    }
}
