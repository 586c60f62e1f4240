const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const [command, ...args] = workspace.getConfiguration("rewrite").get("command");
  const documentSelector = ["file", "untitled"].map(scheme => ({ scheme, language: "rewrite" }));
  client = new LanguageClient("rewrite", "Rewrite", { command, args }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
