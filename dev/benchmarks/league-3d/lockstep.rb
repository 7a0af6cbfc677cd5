# The 3D league's game, as fast as the players answer. The server's threads crash it under Ruby 3.

$agentSyncMode = true
$threadedAgentControl = false
$serverMultiThreadedMode = false
$recordLogfile = false

sparkSetupServer()
sparkResetLogging()
sparkLogErrorToCerr()
run 'scripts/materials.rb'
run 'naosoccersim.rb'
