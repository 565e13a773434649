import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from '../protocol/wire.ts';

const bridge: Bridge = {
  send: (message) => ipcRenderer.send(CHANNELS.call, message),
  listen(listener) {
    ipcRenderer.on(CHANNELS.push, (_, message: string) => listener(message));
    ipcRenderer.send(CHANNELS.join);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('faelight', bridge);
